package dev.sandtable.audio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.asset.Sound;
import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SpeakerTest {
    private static Sound steady(int left, int right) {
        var pcm = new short[2 * 4000];
        for (int i = 0; i < pcm.length; i++) {
            pcm[i] = (short) (i % 2 == 0 ? left : right);
        }
        return Sound.of(44100, 2, pcm);
    }

    @Test
    void aSoundIsHeardOnItsOwnChannelsUntilItEnds() {
        try (Speaker speaker = Speaker.loopback(44100)) {
            speaker.play(steady(8192, -4096));
            float[] heard = speaker.render(2000);
            assertThat(heard[3000]).isCloseTo(0.25f, within(0.01f));
            assertThat(heard[3001]).isCloseTo(-0.125f, within(0.01f));
            assertThat(speaker.isPlaying()).isTrue();
            speaker.render(4000);
            assertThat(speaker.isPlaying()).isFalse();
        }
    }

    @Test
    void aSoundReplacesTheLastAndStopSilencesIt() {
        try (Speaker speaker = Speaker.loopback(44100)) {
            speaker.play(steady(8192, 0));
            speaker.render(500);
            speaker.play(steady(-8192, 0));
            assertThat(speaker.render(2000)[3998]).isCloseTo(-0.25f, within(0.01f));
            speaker.stop();
            assertThat(speaker.render(1500)[2998]).isCloseTo(0, within(0.001f));
        }
    }

    @Test
    void withNoDeviceOpeningSaysSoAndPrintsNothingElse() throws IOException {
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Dorg.lwjgl.system.memoryBackend=ffm",
                "-cp",
                System.getProperty("java.class.path"),
                Opener.class.getName());
        builder.environment().put("ALSOFT_DRIVERS", "alsa");
        builder.environment().put("ALSA_CONFIG_PATH", "no-such-configuration");
        Process child = builder.redirectErrorStream(true).start();
        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8)).isEqualTo("there is no sound device");
    }

    static final class Opener {
        private Opener() {}

        public static void main(String[] args) {
            try {
                Speaker.open().close();
            } catch (BadInput e) {
                System.out.print(e.problem().cause());
            }
        }
    }
}
