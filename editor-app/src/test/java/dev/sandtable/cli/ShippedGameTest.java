package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.NewProject;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Packages the sample for each platform that can be run here, and has it verify a replay that Sandtable recorded. */
@Tag("slow")
@Timeout(900)
class ShippedGameTest {
    @TempDir
    static Path shared;

    private static String verdict;

    @TempDir
    Path folder;

    @BeforeAll
    static void recordAMatch() throws IOException {
        NewProject.create(shared.resolve("project"), NewProject.Template.SAMPLE);
        Files.writeString(shared.resolve("junk.replay"), "junk");
        String played =
                sandtable("play", "project", "--headless", "--ticks", "900", "--record", "match.replay", "--json");
        verdict = found("\"checksum\": ?\"(\\w+)\"", played);
    }

    private static String sandtable(String... arguments) {
        var command = new ArrayList<>(
                List.of(Finished.java("-Dsandtable.config=" + shared.resolve("config"), Main.class.getName())));
        command.addAll(List.of(arguments));
        return succeeded(Finished.run(shared, System.getenv(), "", command.toArray(String[]::new)));
    }

    private static String succeeded(Finished run) {
        assertThat(run.exit()).as("%s", run).isZero();
        return run.out();
    }

    private static String found(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        assertThat(matcher.find()).as("%s in %s", pattern, text).isTrue();
        return matcher.group(1);
    }

    private static String fetched(String variable) {
        assertThat(System.getenv(variable))
                .as(variable + ", which `./sandtable test --all` fills and sets")
                .isNotNull();
        return System.getenv(variable);
    }

    /** Returns the launcher, unpacked from the archive as a friend would. */
    private Path unpacked(String... options) throws IOException {
        var command = new ArrayList<>(List.of(
                "package", "project", "--json", "--out", folder.resolve("out").toString()));
        command.addAll(List.of(options));
        String built = sandtable(command.toArray(String[]::new));
        String archive = found("\"archive\": ?\"(.*?)\"", built);
        Path place = Files.createDirectory(folder.resolve("Мои игры"));
        String jar = Path.of(System.getProperty("java.home"), "bin", "jar").toString();
        succeeded(Finished.run(place, System.getenv(), "", archive.endsWith(".zip") ? jar : "tar", "xf", archive));
        return place.resolve(folder.resolve("out").relativize(Path.of(found("\"launcher\": ?\"(.*?)\"", built))));
    }

    private static Finished replay(String name, Map<String, String> environment, String... program) {
        var command = new ArrayList<>(List.of(program));
        command.addAll(List.of("--headless", "--json", "--replay", name + ".replay"));
        return Finished.run(shared, environment, "", command.toArray(String[]::new));
    }

    private static Map<Path, Long> times(Path root) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.collect(
                    Collectors.toMap(path -> path, path -> path.toFile().lastModified()));
        }
    }

    @Test
    void linuxRunsItWithAnEmptyEnvironmentAndWritesNothingInItsFolder() throws IOException {
        Path launcher = unpacked();
        Path game = launcher.getParent();
        succeeded(Finished.run(game, Map.of(), "", "chmod", "-R", "a-w", "."));
        Map<Path, Long> before = times(game);

        Finished run = replay("match", Map.of(), launcher.toString());

        assertThat(succeeded(run)).contains(verdict);
        assertThat(run.err().lines()).singleElement().asString().startsWith("replay verified");
        // Root may write to a read-only folder.
        assertThat(times(game)).isEqualTo(before);
        succeeded(Finished.run(game, Map.of(), "", "chmod", "-R", "u+w", "."));
    }

    @Test
    void armRunsItUnderQemu() throws IOException {
        String root = fetched("SANDTABLE_ARM_ROOT");
        Path launcher = unpacked("--target", "linux-arm64", "--runtime", root + "/usr/lib/jvm/java-25-openjdk-arm64");
        // A kernel starts an ARM program by itself only when qemu is registered with it.
        Path java = launcher.resolveSibling("runtime/bin/java");
        Files.move(java, java.resolveSibling("java.arm"));
        Files.writeString(java, "#!/bin/sh\nexec qemu-aarch64-static -L \"$ARM_ROOT\" \"$0.arm\" \"$@\"\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();

        Finished run = replay("match", Map.of("ARM_ROOT", root, "HOME", folder.toString()), launcher.toString());

        assertThat(succeeded(run)).contains(verdict);
    }

    @Test
    void windowsRunsBothProgramsUnderWine() throws IOException {
        Path window = unpacked("--target", "windows-x64", "--runtime", fetched("SANDTABLE_WINDOWS_JDK"));
        Path console = window.resolveSibling(window.getFileName().toString().replace(".exe", "-console.exe"));
        Map<String, String> wine = Map.of(
                "PATH", System.getenv("PATH"),
                "HOME", folder.toString(),
                "LC_ALL", "C.UTF-8",
                "WINEDEBUG", "-all",
                // Or else Wine offers to download Mono and Gecko, and writes menu entries.
                "WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        try {
            assertThat(succeeded(replay("match", wine, "wine", console.toString())))
                    .contains(verdict);
            assertThat(succeeded(replay("match", wine, "wine", window.toString())))
                    .contains(verdict);
            assertThat(replay("junk", wine, "wine", console.toString()).exit()).isEqualTo(1);
        } finally {
            Finished.run(folder, wine, "", "wineserver", "--kill");
        }
        assertThat(List.of(subsystem(window), subsystem(console)))
                .as("a window's, and a console's")
                .containsExactly(2, 3);
        assertThat(new String(Files.readAllBytes(window), StandardCharsets.UTF_16LE))
                .contains("ProductName");
    }

    private static int subsystem(Path program) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(program)).order(ByteOrder.LITTLE_ENDIAN);
        return bytes.getShort(bytes.getInt(0x3C) + 92);
    }
}
