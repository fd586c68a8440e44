package dev.sandtable.ui.preview;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Sound;
import dev.sandtable.audio.Speaker;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** A sound's waveform, and buttons to hear it. The sound device is open only while this is shown. */
final class SoundPreview extends Preview {
    private static final int COLUMNS = 240;
    private static final int HEIGHT = 90;

    private record Loaded(Sound sound, double[] peaks) {}

    private final Canvas wave = new Canvas(COLUMNS, HEIGHT);
    /** Opening a device and decoding take a moment, so the speaker has a thread. */
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(Thread.ofVirtual().name("speaker").factory());

    private @Nullable Speaker speaker;
    private @Nullable Sound sound;

    SoundPreview(Session session, AssetPath path) {
        super(session, path);
        well.getChildren().add(wave);
        getChildren()
                .addAll(
                        well,
                        new HBox(
                                6,
                                Widgets.button("Listen", MaterialDesignP.PLAY, this::listen),
                                Widgets.button("Silence", MaterialDesignS.STOP, this::silence)),
                        facts);
        shown.subscribe((_, on) -> {
            if (!on) {
                silence();
            }
        });
    }

    @Override
    void load(Hash hash) {
        Assets assets = assets();
        compute(() -> measured(Sound.read(assets.blob(hash))), loaded -> {
            Sound read = loaded.sound();
            sound = read;
            facts.setText(String.format(
                    Locale.ROOT,
                    "%.2f s · %s · %,d Hz",
                    read.seconds(),
                    read.channels() == 1 ? "mono" : "stereo",
                    read.sampleRate()));
            GraphicsContext pen = wave.getGraphicsContext2D();
            pen.clearRect(0, 0, COLUMNS, HEIGHT);
            pen.setFill(Color.GOLDENROD);
            for (int x = 0; x < COLUMNS; x++) {
                double tall = Math.max(1, loaded.peaks()[x] * HEIGHT);
                pen.fillRect(x, (HEIGHT - tall) / 2, 1, tall);
            }
        });
    }

    private static Loaded measured(Sound sound) {
        short[] pcm = sound.pcm();
        double[] peaks = new double[COLUMNS];
        for (int i = 0; i < pcm.length; i++) {
            int column = (int) ((long) i * COLUMNS / pcm.length);
            peaks[column] = Math.max(peaks[column], Math.abs(pcm[i] / 32768.0));
        }
        return new Loaded(sound, peaks);
    }

    private void listen() {
        Sound now = sound;
        if (now != null) {
            thread.execute(() -> {
                try {
                    speaker = speaker != null ? speaker : Speaker.open();
                    speaker.play(now);
                } catch (BadInput e) {
                    Session.report(e);
                }
            });
        }
    }

    private void silence() {
        thread.execute(() -> {
            if (speaker != null) {
                speaker.close();
                speaker = null;
            }
        });
    }
}
