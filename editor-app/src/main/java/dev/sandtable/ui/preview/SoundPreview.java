package dev.sandtable.ui.preview;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Sound;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** A sound's waveform, and buttons to hear it.  */
final class SoundPreview extends Preview {
    private static final int COLUMNS = 240;
    private static final int HEIGHT = 90;

    private record Loaded(Sound sound, double[] peaks) {}

    private final Canvas wave = new Canvas(COLUMNS, HEIGHT);

    SoundPreview(Session session, AssetPath path) {
        super(session, path);
        well.getChildren().add(wave);
        var once = TypeEntry.of(
                "preview",
                Fields.of("kind", "sound")
                        .with("files", List.of(path.text()))
                        .with("bus", "music")
                        .with("loop", false));
        getChildren().addAll(well, new Listening(session, () -> Optional.of(once)), facts);
    }

    @Override
    void load(Hash hash) {
        Assets assets = assets();
        compute(() -> measured(Sound.read(assets.blob(hash))), loaded -> {
            Sound read = loaded.sound();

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
}
