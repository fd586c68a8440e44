package dev.sandtable.audio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.platform.Speakers;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each runs in a process of its own, since OpenAL reads its settings once. */
class MixerDeviceTest {
    private static Process start(Map<String, String> environment) throws IOException {
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Dorg.lwjgl.system.memoryBackend=ffm",
                "-cp",
                System.getProperty("java.class.path"),
                Hummer.class.getName());
        builder.environment().putAll(environment);
        return builder.redirectErrorStream(true).start();
    }

    @Test
    @Timeout(value = 40, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void withNoDeviceOneLineIsLoggedAndTheThreadEnds() throws IOException {
        Process child = start(Map.of("ALSOFT_DRIVERS", "alsa", "ALSA_CONFIG_PATH", "no-such-configuration"));
        assertThat(child.inputReader().lines()).singleElement().asString().contains("There is no sound device");
    }

    /** The device is OpenAL's file writer on a pipe, which is lost when its reader goes. */
    @Test
    @Timeout(value = 40, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
    void musicReturnsAfterTheDeviceWasLost(@TempDir Path folder) throws IOException, InterruptedException {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Path settings = Files.writeString(
                folder.resolve("alsoft.conf"), "sample-type=int16\ndither=false\n[wave]\nfile=" + pipe + "\n");
        Process child =
                start(Map.of("ALSOFT_DRIVERS", "wave", "ALSOFT_CONF", settings.toString(), "ALSOFT_LOGLEVEL", "0"));
        try {
            assertThat(isHeard(pipe)).isTrue();
            assertThat(child.inputReader().readLine()).contains("The sound device was lost");
            assertThat(isHeard(pipe)).isTrue();
        } finally {
            child.destroyForcibly();
        }
    }

    private static boolean isHeard(Path pipe) throws IOException {
        try (InputStream in = new FileInputStream(pipe.toFile())) {
            in.readNBytes(1000);
            for (int tries = 0; tries < 200; tries++) {
                if (!Arrays.equals(in.readNBytes(8192), new byte[8192])) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Plays music for as long as the mixer has a thread. */
    static final class Hummer {
        private Hummer() {}

        public static void main(String[] args) throws InterruptedException {
            Log.listen(entry -> System.out.println(entry.text()));
            byte[] blob = Booth.tone(500, 1, 2).toBytes();
            var key = new AssetKey(new AssetPath("assets/hum.wav"), Usage.SOUND);
            Mixer mixer = Mixer.open(Speakers::open);
            mixer.use(
                    Catalog.fromJson("""
{"hum": {"kind": "sound", "bus": "music", "files": ["assets/hum.wav"]}}""", "types"), Assets.over(_ -> blob).with(Map.of(key, Hash.of(blob)), List.of()));
            mixer.music("hum");
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (thread.getName().equals("mixer")) {
                    thread.join();
                }
            }
            mixer.play("hum");
            mixer.close();
        }
    }
}
