package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the manual, in a copy of the checkout and a repository of its own. */
@Tag("slow")
class MavenArtifactTest {
    private final Path home = Installation.home();

    @TempDir
    Path top;

    @Test
    void theSampleGameCompilesAgainstTheInstalledArtifact() throws IOException {
        String manual = Files.readString(home.resolve("docs/releasing.md"));
        Path checkout = top.resolve("checkout");
        for (String part : List.of(
                "pom.xml",
                ".mvn",
                "asset-cooker/pom.xml",
                "editor-app/pom.xml",
                "engine-runtime/pom.xml",
                "engine-runtime/src/main")) {
            copy(home.resolve(part), checkout.resolve(part));
        }
        Path game = top.resolve("game");
        copy(Installation.sample().resolve("src"), game.resolve("src"));
        Files.writeString(game.resolve("pom.xml"), between(manual, "```xml\n", "```"));

        maven(checkout, between(manual, "```sh\nmvn ", "\n"));
        maven(game, "compile");

        assertThat(entries("")).contains("dev/sandtable/api/Rules.class");
        assertThat(entries("-sources")).contains("dev/sandtable/api/Rules.java");
        assertThat(entries("-javadoc"))
                .contains("index.html", "dev/sandtable/api/Rules.html")
                .noneMatch(name -> name.startsWith("dev/sandtable/sim"));
        assertThat(game.resolve("target/classes/skirmish")).isDirectoryContaining("glob:**.class");
    }

    private void maven(Path folder, String arguments) throws IOException {
        // What this machine has fetched before comes from its own repository, which is only read.
        String source = "<id>fetched</id><url>"
                + Path.of(System.getProperty("user.home"), ".m2", "repository").toUri()
                + "</url><releases><checksumPolicy>ignore</checksumPolicy></releases>";
        Path settings = Files.writeString(top.resolve("settings.xml"), """
                <settings><profiles><profile>
                  <id>fetched</id>
                  <activation><activeByDefault>true</activeByDefault></activation>
                  <repositories><repository>%1$s</repository></repositories>
                  <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
                </profile></profiles></settings>
                """.formatted(source));
        var command = new ArrayList<>(List.of(
                "mvn",
                "--batch-mode",
                "--quiet",
                "--global-settings",
                settings.toString(),
                "-Dmaven.repo.local=" + top.resolve("repository")));
        command.addAll(List.of(arguments.split(" ", -1)));
        var environment = new HashMap<>(System.getenv());
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.remove("MAVEN_PROJECTBASEDIR");

        Finished run = Finished.run(folder, environment, "", command.toArray(String[]::new));

        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }

    private List<String> entries(String classifier) throws IOException {
        Path jar =
                top.resolve("repository/dev/sandtable/engine-runtime/0.1.0/engine-runtime-0.1.0" + classifier + ".jar");
        try (var zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    private static String between(String text, String start, String end) {
        assertThat(text).contains(start);
        int from = text.indexOf(start) + start.length();
        return text.substring(from, text.indexOf(end, from));
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> tree = Files.walk(from)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }
}
