package dev.sandtable.audio;

import static dev.sandtable.audio.Booth.CAMERA;
import static dev.sandtable.audio.Booth.tone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.Sound;
import dev.sandtable.audio.Booth.Heard;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MixerTest {
    private static final Sound HUM = tone(500, 3, 1);

    @AutoClose
    private final Booth booth = new Booth();

    private final Mixer mixer = booth.mixer;

    private Heard at(double x, double z) {
        mixer.stopEffects();
        mixer.play("hum", x, z);
        return booth.steady();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aSoundComesFromItsSideOfThePictureAndFollowsTheCamera(int channels) {
        booth.sound("hum", "", tone(500, 1, channels));
        Heard middle = at(32, 32);
        assertThat(middle.tone(0, 500)).isGreaterThan(0.03).isCloseTo(middle.tone(1, 500), within(0.001));
        Heard halfway = at(42, 32);
        assertThat(halfway.tone(1, 500) / halfway.tone(0, 500)).isBetween(1.4, 4.0);
        Heard west = at(12, 32);
        assertThat(west.tone(0, 500)).isGreaterThan(2.5 * west.tone(1, 500));
        mixer.listen(CAMERA.withAngles(180, 60));
        Heard turned = booth.steady();
        assertThat(turned.tone(1, 500)).isGreaterThan(2.5 * turned.tone(0, 500));
        mixer.listen(CAMERA.withAngles(90, 60));
        Heard north = at(32, 12);
        assertThat(north.tone(1, 500)).isGreaterThan(2.5 * north.tone(0, 500));
    }

    @Test
    void whatIsInThePictureIsHeardAtAnyZoomAndTheRestFadesOverItsRange() {
        booth.sound("hum", "'range': 20", HUM);
        double full = at(32, 32).tone(500);
        assertThat(at(32, 12).tone(500)).isCloseTo(full, within(0.001));
        assertThat(at(32, 0).tone(500) / full).isBetween(0.2, 0.35);
        assertThat(at(32, -12).peak()).isLessThan(1e-4);
        mixer.listen(CAMERA.withDistance(160));
        assertThat(at(32, -12).tone(500) / full).isCloseTo(0.5, within(0.01));
    }

    @Test
    void volumesMultiplyAndReachWhatIsPlaying() {
        booth.sound("hum", "", HUM);
        booth.sound("click", "'bus': 'interface', 'volume': 0.5", tone(800, 3, 1));
        booth.sound("tune", "'bus': 'music', 'loop': false", tone(1200, 3, 1));
        List.of("hum", "click", "tune").forEach(mixer::play);
        Heard full = booth.steady();
        assertThat(full.tone(800) / full.tone(500)).isCloseTo(0.5, within(0.02));
        mixer.volumes(new Volumes(0.5, 1, 0.5, 0));
        Heard lower = booth.steady();
        assertThat(lower.tone(500) / full.tone(500)).isCloseTo(0.25, within(0.01));
        assertThat(lower.tone(800) / full.tone(800)).isCloseTo(0.0625, within(0.01));
        assertThat(lower.tone(1200) / full.tone(1200)).isLessThan(0.01);
    }

    @Test
    void ofOneTypeOnlyTheNearestFewAreHeard() {
        booth.sound("hum", "'mostAtOnce': 2, 'gap': 0", HUM);
        for (int i = 0; i < 50; i++) {
            mixer.play("hum", 0, 32);
        }
        assertThat(booth.playing()).hasSize(2);
        mixer.play("hum", 52, 32);
        mixer.play("hum", 52, 32);
        assertThat(booth.playing()).hasSize(2);
        Heard heard = booth.steady();
        assertThat(heard.tone(1, 500)).isGreaterThan(2.5 * heard.tone(0, 500));
    }

    @Test
    void whenEveryVoiceIsTakenPriorityDecides() {
        booth.sound("hum", "'mostAtOnce': 32, 'gap': 0", HUM);
        booth.sound("rustle", "'priority': 1", HUM);
        booth.sound("alarm", "'priority': 9, 'volume': 0.1", HUM);
        for (int i = 0; i < 40; i++) {
            mixer.play("hum", 0, 32);
        }
        assertThat(booth.playing()).hasSize(Voices.MOST);
        mixer.play("rustle");
        mixer.play("alarm");
        assertThat(booth.playing()).hasSize(Voices.MOST).contains("alarm").doesNotContain("rustle");
    }

    @Test
    void aTypeWaitsOutItsGap() {
        booth.sound("alarm", "'gap': 0.5", tone(500, 0.1, 1));
        for (int tenth = 0; tenth < 5; tenth++) {
            mixer.play("alarm");
            assertThat(booth.hear(0.12).peak() > 0.01).isEqualTo(tenth == 0);
        }
        mixer.play("alarm");
        assertThat(booth.playing()).containsExactly("alarm");
    }

    @Test
    void variantsTakeTurnsAndPitchStaysWithinItsSpread() {
        booth.sound("hum", "", HUM, tone(800, 1, 1));
        boolean first = at(32, 32).tone(500) > 0.02;
        for (int i = 1; i < 8; i++) {
            assertThat(at(32, 32).tone(first == (i % 2 == 0) ? 500 : 800)).isGreaterThan(0.02);
        }
        booth.sound("hum", "'pitchSpread': 0.2", HUM);
        var pitches = new HashSet<Integer>();
        for (int i = 0; i < 8; i++) {
            Heard heard = at(32, 32);
            pitches.add(IntStream.range(35, 66)
                    .boxed()
                    .max(Comparator.comparingDouble(tens -> heard.tone(0, tens * 10)))
                    .orElseThrow());
        }
        assertThat(pitches).hasSizeGreaterThan(1).allMatch(tens -> tens >= 40 && tens <= 60);
    }

    @Test
    void aPauseHoldsEffectsButNotTheInterface() {
        booth.sound("hum", "", tone(500, 0.3, 1));
        booth.sound("click", "'bus': 'interface'", tone(800, 0.3, 1));
        mixer.play("hum");
        booth.hear(0.1);
        mixer.pause(true);
        mixer.play("hum");
        mixer.play("click");
        Heard paused = booth.steady();
        assertThat(paused.tone(500)).isLessThan(0.001);
        assertThat(paused.tone(800)).isGreaterThan(0.03);
        booth.hear(0.5);
        mixer.pause(false);
        assertThat(booth.playing()).containsExactly("hum");
        assertThat(booth.steady().tone(500)).isGreaterThan(0.03);
    }

    @Test
    void aSavedFileIsHeardTheNextTimeAndMusicChangesAtOnce() {
        booth.sound("hum", "", HUM);
        booth.sound("tune", "'bus': 'music'", tone(300, 1, 2));
        mixer.music("tune");
        assertThat(at(32, 32).tone(500)).isGreaterThan(0.03);
        booth.sound("hum", "", tone(800, 3, 1));
        booth.sound("tune", "'bus': 'music'", tone(1200, 1, 2));
        booth.hear(Music.FADE_SECONDS);
        Heard heard = at(32, 32);
        assertThat(List.of(heard.tone(800), heard.tone(1200))).allMatch(level -> level > 0.03);
        assertThat(List.of(heard.tone(500), heard.tone(300))).allMatch(level -> level < 0.001);
    }

    @Test
    void musicLoopsWithNoGapInALittleMemory() {
        booth.sound("tune", "'bus': 'music'", tone(500, 2.02, 2));
        mixer.music("tune");
        booth.hear(Music.FADE_SECONDS + 0.1);
        float[] samples = booth.hear(3).samples();
        // Each sample of an unbroken sine follows from the two before it.
        double twice = 2 * Math.cos(2 * Math.PI * 500 / Booth.RATE);
        assertThat(IntStream.range(4, samples.length)
                        .mapToDouble(i -> Math.abs(samples[i] - twice * samples[i - 2] + samples[i - 4]))
                        .max()
                        .orElseThrow())
                .isLessThan(5e-4);
        assertThat(booth.steady().tone(0, 500)).isCloseTo(0.1, within(0.002));
        assertThat(booth.output.music().pieces().mapToLong(Piece::bytes).sum()).isBetween(1L, 200_000L);
        assertThat(booth.output.voices().bytes()).isZero();
    }

    @Test
    void musicCrossFadesAndAFanfarePlaysOnce() {
        booth.sound("menu", "'bus': 'music'", tone(500, 1, 2));
        booth.sound("march", "'bus': 'music'", tone(800, 1, 2));
        booth.sound("fanfare", "'bus': 'music', 'loop': false", tone(1200, 0.5, 2));
        mixer.music("menu");
        booth.hear(Music.FADE_SECONDS);
        mixer.music("march");
        booth.hear(Music.FADE_SECONDS / 2 - 0.05);
        Heard halfway = booth.hear(0.1);
        assertThat(List.of(halfway.tone(0, 500), halfway.tone(0, 800))).allMatch(level -> level > 0.06 && level < 0.08);
        mixer.music("fanfare");
        assertThat(booth.steady().tone(0, 1200)).isCloseTo(0.1, within(0.005));
        booth.hear(Music.FADE_SECONDS);
        mixer.music("fanfare");
        assertThat(booth.steady().peak()).isLessThan(1e-4);
        assertThat(booth.output.isIdle()).isTrue();
    }

    @Test
    void musicThatRanDryGoesOn() {
        booth.sound("tune", "'bus': 'music'", tone(500, 1, 2));
        mixer.music("tune");
        booth.hear(Music.FADE_SECONDS);
        booth.output.speakers().render(2 * Booth.RATE);
        assertThat(booth.steady().tone(0, 500)).isCloseTo(0.1, within(0.005));
    }

    @Test
    void decodedSoundsStayUnderTheirCap() {
        for (int i = 0; i < 4; i++) {
            booth.sound("hum", "", Sound.of(Booth.RATE, 1, new short[5_000_000 + i]));
            at(32, 32);
            assertThat(booth.output.voices().bytes()).isBetween(Math.min(i + 1, 3) * 10_000_000L, Buffers.MOST_BYTES);
        }
    }

    @Test
    void whatIsMissingIsSilent() {
        booth.sound("bare", "");
        booth.type("uncooked", "'kind': 'sound', 'bus': 'music', 'files': ['assets/none.ogg', '../out.ogg']");
        booth.type("rock", "'kind': 'prop'");
        List.of("bare", "uncooked", "rock", "nothing", "").forEach(mixer::play);
        assertThat(booth.steady().peak()).isLessThan(1e-4);
    }
}
