package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** This checkout's launcher, with the real JDK and the real program. */
class LauncherTest {
    private static final String LAUNCHER =
            Installation.home().resolve("sandtable").toString();

    @TempDir
    Path folder;

    @BeforeAll
    static void build() {
        Finished run = Finished.run(Installation.home(), System.getenv(), "", LAUNCHER, "--help");
        assertThat(run.exit()).as(run.err()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "POSIX", "xx_XX.UTF-8"})
    void throughALinkFromAnyFolderNamesKeepTheirLettersInAnyLocale(String locale) throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), Path.of(LAUNCHER));
        // The name travels on standard input, so that this JVM's own locale cannot spoil it.
        String script = "./link new 'Мои игры' --empty && cat 'Мои игры/sandtable.toml'; rm link";

        Finished run = Finished.run(folder, locale.isEmpty() ? Map.of() : Map.of("LANG", locale), script, "/bin/sh");

        assertThat(run.out()).contains("name = \"Мои игры\"");
        assertThat(run.err().lines()).singleElement().asString().contains("Made a project", "Мои игры");
    }

    @Test
    void twoTemplatesAtOnceAreWrongUsage() {
        assertThat(Finished.run(folder, Map.of(), "", LAUNCHER, "new", "game", "--empty", "--no-art")
                        .exit())
                .isEqualTo(64);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void doctorFindsAllThatTheTestsInstallAndPrintsNoWarning() {
        Finished run = Finished.run(folder, System.getenv(), "", LAUNCHER, "doctor", "--json");

        assertThat(run.err()).isEmpty();
        assertThat(checks(run))
                .containsKeys("java", "display", "gtk", "vulkan", "sdl", "validation", "physics", "blender");
        assertThat(checks(run).values())
                .filteredOn(check -> !"blender".equals(check.get("name")))
                .allSatisfy(check -> assertThat(check.get("ok")).as("%s", check).isEqualTo(true));
    }

    @Test
    void doctorGivesAFixForEachLack() {
        String absent = folder.resolve("absent.json").toString();

        Finished run = Finished.run(folder, Map.of("VK_ICD_FILENAMES", absent), "", LAUNCHER, "doctor", "--json");

        Map<String, Fields> checks = checks(run);
        assertThat(run.exit()).isZero();
        assertThat(checks.get("vulkan").asMap()).containsEntry("ok", false);
        assertThat(checks.get("vulkan").get("fix")).asString().contains("mesa-vulkan-drivers");
        assertThat(checks.get("display").asMap()).containsEntry("ok", false);
        assertThat(checks.get("display").get("fix")).asString().contains("desktop");
    }

    @Test
    @Tag("slow")
    void aRebuildLeavesNoDeletedClassOrResourceAndNoOldLibrary() throws IOException {
        var environment = new HashMap<>(System.getenv());
        environment.put("FROM", Installation.home().toString());
        String first = """
                mkdir 'a copy' && cd 'a copy'
                (cd "$FROM" && tar -c sandtable installer .mvn pom.xml */pom.xml */src/main) | tar -x
                mkdir -p editor-app/src/main/resources
                echo 'class Gone {}' >editor-app/src/main/java/Gone.java
                echo gone >editor-app/src/main/resources/gone.txt
                ./sandtable --help
                """;
        String second = """
                cd 'a copy'
                touch editor-app/target/lib/old-1.jar engine-runtime/target/lib/old-1.jar
                rm editor-app/src/main/java/Gone.java editor-app/src/main/resources/gone.txt
                ./sandtable --help
                """;
        Path copy = folder.resolve("a copy");

        assertThat(Finished.run(folder, environment, "", "sh", "-ec", first).exit())
                .isZero();
        assertThat(editorJar(copy)).contains("Gone.class", "gone.txt");
        assertThat(Finished.run(folder, environment, "", "sh", "-ec", second).exit())
                .isZero();

        assertThat(editorJar(copy)).doesNotContain("Gone.class", "gone.txt");
        assertThat(copy.resolve("editor-app/target/lib/old-1.jar")).doesNotExist();
        assertThat(copy.resolve("engine-runtime/target/lib/old-1.jar")).doesNotExist();
    }

    private static List<String> editorJar(Path checkout) throws IOException {
        try (var jar =
                new JarFile(checkout.resolve("editor-app/target/editor-app.jar").toFile())) {
            return jar.stream().map(entry -> entry.getName()).toList();
        }
    }

    private static Map<String, Fields> checks(Finished doctor) {
        return ((List<?>) ((Fields) Json.parse(doctor.out())).get("checks"))
                .stream()
                        .map(Fields.class::cast)
                        .collect(Collectors.toMap(check -> (String) check.get("name"), check -> check));
    }
}
