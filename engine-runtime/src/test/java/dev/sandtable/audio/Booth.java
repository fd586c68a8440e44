package dev.sandtable.audio;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Sound;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.platform.Speakers;
import dev.sandtable.render.Camera;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** A mixer on the loopback device, with sounds made in memory. */
final class Booth implements AutoCloseable {
    static final int RATE = 44100;
    private static final int STEP = RATE / 100;
    static final Camera CAMERA = new Camera(32, 0, 32, 0, 60, 40);

    final Mixer mixer = new Mixer();
    final Output output = mixer.connect(Speakers.loopback(RATE));
    private final Map<Hash, byte[]> blobs = new HashMap<>();
    Assets assets = Assets.over(hash -> Objects.requireNonNull(blobs.get(hash)));
    Catalog catalog = Catalog.EMPTY;

    /** Interleaved stereo. */
    record Heard(float[] samples) {
        /** The amplitude of one frequency on one side. */
        double tone(int side, double hertz) {
            double sin = 0;
            double cos = 0;
            int frames = samples.length / 2;
            for (int i = 0; i < frames; i++) {
                sin += samples[2 * i + side] * Math.sin(2 * Math.PI * hertz * i / RATE);
                cos += samples[2 * i + side] * Math.cos(2 * Math.PI * hertz * i / RATE);
            }
            return 2 * Math.hypot(sin, cos) / frames;
        }

        double tone(double hertz) {
            return Math.hypot(tone(0, hertz), tone(1, hertz));
        }

        double peak() {
            return IntStream.range(0, samples.length)
                    .mapToDouble(i -> Math.abs(samples[i]))
                    .max()
                    .orElse(0);
        }
    }

    Booth() {
        mixer.listen(CAMERA);
    }

    static Sound tone(double hertz, double seconds, int channels) {
        var pcm = new short[(int) Math.round(seconds * RATE) * channels];
        for (int i = 0; i < pcm.length; i++) {
            pcm[i] = (short) (3277 * Math.sin(2 * Math.PI * hertz * Math.floorDiv(i, channels) / RATE));
        }
        return Sound.of(RATE, channels, pcm);
    }

    /** Adds or replaces a type. {@code fields} is JSON with single quotes, without its braces. */
    void type(String name, String fields) {
        catalog = catalog.with(TypeEntry.of(name, (Fields) Json.parse("{" + fields.replace('\'', '"') + "}")));
        mixer.use(catalog, assets);
    }

    void sound(String name, String fields, Sound... variants) {
        var files = new StringJoiner(", ");
        for (int i = 0; i < variants.length; i++) {
            byte[] blob = variants[i].toBytes();
            var path = new AssetPath("assets/" + name + i + ".wav");
            blobs.put(Hash.of(blob), blob);
            assets = assets.with(Map.of(new AssetKey(path, Usage.SOUND), Hash.of(blob)), List.of());
            files.add("'" + path.text() + "'");
        }
        type(name, "'kind': 'sound', 'files': [" + files + "]" + (fields.isEmpty() ? "" : ", " + fields));
    }

    Heard hear(double seconds) {
        var samples = new float[(int) Math.round(seconds * RATE / STEP) * STEP * 2];
        for (int at = 0; at < samples.length; at += STEP * 2) {
            mixer.mix(output, (double) STEP / RATE);
            System.arraycopy(output.speakers().render(STEP), 0, samples, at, STEP * 2);
        }
        return new Heard(samples);
    }

    /** After any change has settled. */
    Heard steady() {
        hear(0.03);
        return hear(0.1);
    }

    List<String> playing() {
        hear(0.01);
        return output.voices().names();
    }

    @Override
    public void close() {
        output.close();
    }
}
