package dev.sandtable.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.Installation;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SharedCacheCommandsTest {
    private static final Map<String, String> CI = Map.of("SANDTABLE_STORE_WRITE", "1");

    @TempDir
    Path folder;

    private Path clone(String name, String store) throws IOException {
        Path root = folder.resolve(name);
        Files.createDirectories(root.resolve("assets"));
        Files.writeString(
                root.resolve("sandtable.toml"), "version = 1\nname = \"G\"\nstartLevel = \"s\"\n[store]\n" + store);
        Files.copy(Installation.home().resolve("docs/story.png"), root.resolve("assets/story.png"));
        return root;
    }

    private Finished run(Path root, Map<String, String> environment, String... words) {
        var all = new HashMap<>(environment);
        all.put("AWS_EC2_METADATA_DISABLED", "true");
        all.put("HOME", root.resolve(".home").toString());
        Stream<String> java =
                Stream.of("-Duser.home=" + all.get("HOME"), "-Xlog:class+load:file=classes.log", Main.class.getName());
        return Finished.run(
                root,
                all,
                "",
                Finished.java(Stream.concat(java, Stream.of(words)).toArray(String[]::new)));
    }

    private List<Path> stored() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("store"))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    @Test
    void artIsSharedButCodeIsAlwaysCompiledHere() throws IOException {
        Files.createDirectory(folder.resolve("store"));
        Path ci = clone("ci", "location = '../store'");
        Path artist = clone("artist", "location = '../store'");
        for (Path root : List.of(ci, artist)) {
            Files.writeString(
                    Files.createDirectory(root.resolve("src")).resolve("Quietest.java"),
                    "public class Quietest implements dev.sandtable.api.Rules { public void tick(dev.sandtable.api.Game game) {} }");
        }

        assertThat(run(ci, CI, "cook").out()).contains("0 failed; shared cache: 0 hits");
        assertThat(stored()).isNotEmpty();
        for (Path file : stored()) {
            assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("Quietest", folder.toString());
        }
        assertThat(run(artist, Map.of(), "cook", "--json").out())
                .contains("\"cooked\":0", "\"misses\":0", "\"failed\":[]");
        assertThat(artist.resolve("classes.log"))
                .content()
                .contains("com.sun.tools.javac.jvm.Gen ")
                .doesNotContain("software.amazon");

        int count = stored().size();
        assertThat(run(artist, Map.of(), "cache", "stats").out())
                .contains("read only", "Cooked results  " + (count - 1));
        assertThat(run(artist, Map.of(), "cache", "prune", "--older-than", "0h").err())
                .contains("may only read");
        assertThat(run(ci, CI, "cache", "prune", "--older-than", "30").err()).contains("30d");
        assertThat(run(ci, CI, "cache", "prune", "--older-than", "0h", "--dry-run")
                        .out())
                .startsWith("Would delete " + count);
        assertThat(run(ci, CI, "cache", "prune", "--older-than", "30d").out()).startsWith("Deleted 0 ");
        assertThat(stored()).hasSize(count);
        assertThat(run(ci, CI, "cache", "prune", "--older-than", "30d", "--max-size", "0MB")
                        .exit())
                .isZero();
        assertThat(stored()).isEmpty();
        assertThat(run(ci, CI, "cook").out()).startsWith("0 cooked");
        assertThat(stored()).hasSize(count);
    }

    @Test
    void missingCredentialsCostOneWarningAndNoStoreCostsNothing() throws IOException {
        Finished cook;
        try (var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String store = "location = 's3://bucket'\nendpoint = 'http://127.0.0.1:" + server.getLocalPort() + "'";
            cook = run(clone("artist", store), CI, "cook");
        }
        assertThat(cook.exit()).isZero();
        assertThat(cook.err().lines().filter(line -> line.contains("shared cache")))
                .singleElement()
                .asString()
                .contains("AWS_ACCESS_KEY_ID");

        Path alone = clone("alone", "");
        assertThat(run(alone, CI, "cook", "--json").out())
                .contains("\"failed\":[]")
                .doesNotContain("store");
        assertThat(alone.resolve("classes.log"))
                .content()
                .contains("IncrementalCook")
                .doesNotContain("software.amazon", "sandtable.store.");
    }
}
