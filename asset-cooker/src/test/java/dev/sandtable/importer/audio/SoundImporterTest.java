package dev.sandtable.importer.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Sound;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.Fuzz;
import dev.sandtable.importer.TestFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The sweep files are 10,000 frames of {@link #sweep}, encoded by FFmpeg. */
class SoundImporterTest {
    private static final AssetPath PATH = new AssetPath("assets/sound.wav");

    private static double sweep(int channel, double t) {
        return channel == 0
                ? 0.5 * Math.sin(2 * Math.PI * (200 * t + 4000 * t * t))
                : 0.3 * Math.sin(2 * Math.PI * 700 * t);
    }

    private static byte[] fixture(String name) throws IOException {
        if (name.endsWith(".wav")) {
            return wav(1, 24, true, 2, new double[200]);
        }
        try (InputStream in = Objects.requireNonNull(SoundImporterTest.class.getResourceAsStream(name))) {
            return in.readAllBytes();
        }
    }

    private static Sound cook(byte[] file) {
        return Sound.read(SoundImporter.cook(PATH, file).blob());
    }

    private static byte[] wav(int kind, int bits, boolean extensible, int channels, double... values) {
        ByteBuffer out = ByteBuffer.allocate(100 + values.length * 8).order(ByteOrder.LITTLE_ENDIAN);
        out.put("RIFF....WAVEodd ".getBytes(US_ASCII)).putInt(1).putShort((short) 0);
        out.put("fmt ".getBytes(US_ASCII)).putInt(extensible ? 40 : 16);
        out.putChar((char) (extensible ? 0xFFFE : kind)).putChar((char) channels);
        out.putInt(8000).putInt(1000 * channels * bits);
        out.putChar((char) (channels * bits / 8)).putChar((char) bits);
        if (extensible) {
            out.putChar((char) 22).putChar((char) bits).putInt(0).putLong(kind).putLong(0);
        }
        out.put("data".getBytes(US_ASCII)).putInt(values.length * bits / 8);
        for (double value : values) {
            long word = kind == 3
                    ? (bits == 32 ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value))
                    : Math.round(Math.scalb(value, bits - 1)) + (bits == 8 ? 128 : 0);
            for (int shift = 0; shift < bits; shift += 8) {
                out.put((byte) (word >> shift));
            }
        }
        return Arrays.copyOf(out.array(), out.putInt(4, out.position() - 8).position());
    }

    @ParameterizedTest
    @CsvSource({
        "1,8,false",
        "1,16,false",
        "1,24,false",
        "1,32,false",
        "3,32,false",
        "3,64,false",
        "1,24,true",
        "3,32,true"
    })
    void everyKindOfWavGivesTheSameSamples(int kind, int bits, boolean extensible) {
        Sound sound = cook(wav(kind, bits, extensible, 2, 0, 0.5, -1, -0.25));
        assertThat(sound.pcm()).containsExactly(0, 16384, -32768, -8192);
        assertThat(sound.sampleRate()).isEqualTo(8000);
        assertThat(sound.frames()).isEqualTo(2);
    }

    @Test
    void loudFloatsClipAndSurroundIsMixedDown() {
        assertThat(cook(wav(3, 32, false, 1, 1.5, -7, Double.NaN)).pcm()).containsExactly(32767, -32768, 0);
        Cooked quad = SoundImporter.cook(PATH, wav(1, 16, true, 4, 0.5, 0, 0, -0.25));
        assertThat(Sound.read(quad.blob()).pcm()).containsExactly(8192, -4096);
        assertThat(quad.warnings()).containsExactly("its 4 channels are mixed down to stereo");
    }

    // A shift of one frame would give an error above 0.04, so this holds the trimming to the sample.
    @ParameterizedTest
    @CsvSource({"sweep.flac,2,0.0001", "sweep.mp3,2,0.025", "sweep-mono-22k.mp3,1,0.025", "sweep.ogg,2,0.025"})
    void aCompressedSoundStartsAndEndsWhereItsSourceDid(String name, int channels, double error) throws IOException {
        Sound sound = cook(fixture(name));
        assertThat(sound.channels()).isEqualTo(channels);
        assertThat(sound.frames()).isEqualTo(10_000);
        short[] pcm = sound.pcm();
        double squares = 0;
        for (int i = 0; i < pcm.length; i++) {
            int frame = i / channels;
            squares += Math.pow(pcm[i] / 32768.0 - sweep(i % channels, (double) frame / sound.sampleRate()), 2);
        }
        assertThat(Math.sqrt(squares / pcm.length)).isLessThan(error);
    }

    @Test
    void noisy24BitFlacIsRead() throws IOException {
        short[] pcm = cook(fixture("noise-24.flac")).pcm();
        for (int frame = 0; frame < 600; frame++) {
            assertThat(pcm[2 * frame + 1] / 32768.0).isCloseTo(0.4 * Math.cos((double) frame * frame), within(1e-4));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "impact_small_16bit.wav, 42769, 60000",
        "lmms24bit.wav, 75520, 100000",
        "mono.flac, 227247, 60000",
        "placement-a.ogg, 4410, 7100"
    })
    void theCorpusCooksSmallAndSurvivesADump(String name, int frames, int mostBytes) {
        Sound sound = cook(TestFiles.read(TestFiles.corpus().resolve("audio/" + name)));
        assertThat(sound.frames()).isEqualTo(frames);
        assertThat(sound.toBytes().length).isLessThan(mostBytes);
        assertThat(cook(sound.toWav()).pcm()).isEqualTo(sound.pcm());
    }

    @Test
    void anySamplesAreStoredExactly() {
        var random = new Random(1);
        for (int round = 0; round < 200; round++) {
            int channels = 1 + round % 2;
            var pcm = new short[channels * random.nextInt(1500)];
            int rarity = 1 + random.nextInt(1 << random.nextInt(10));
            for (int i = 0; i < pcm.length; i++) {
                int value = round % 3 == 0 ? 32767 + random.nextInt(2) : random.nextInt() >> (16 + round % 16);
                pcm[i] = (short) (random.nextInt(rarity) == 0 ? value : 0);
            }
            assertThat(Sound.of(8000, channels, pcm).pcm()).isEqualTo(pcm);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"made.wav", "sweep.flac", "sweep.mp3", "sweep.ogg"})
    void damageGivesASoundOrANamedError(String name) throws IOException {
        byte[] good = fixture(name);
        assertThatThrownBy(() -> cook(Arrays.copyOf(good, good.length * 3 / 4)))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("assets/sound.wav: it is damaged: it is cut short");
        assertThat(Fuzz.run(PATH, good, 200, file -> cook(file).pcm())).isPositive();
    }

    @Test
    void junkIsRefused() {
        var junk = new byte[10_000];
        new Random(1).nextBytes(junk);
        for (byte[] file : new byte[][] {junk, {}}) {
            assertThatThrownBy(() -> cook(file)).hasMessageContaining("it is not a WAV, FLAC, MP3 or Ogg Vorbis");
        }
    }
}
