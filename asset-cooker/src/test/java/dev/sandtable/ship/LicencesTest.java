package dev.sandtable.ship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.importer.TestFiles;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LicencesTest {
    @TempDir
    Path folder;

    @Test
    void everyLibraryThatShipsHasALicence() throws IOException {
        assertThat(Libraries.jars())
                .isNotEmpty()
                .allSatisfy(jar -> assertThat(Licences.ofLibrary(jar))
                        .as(jar.toString())
                        .containsIgnoringCase("licen")
                        .doesNotContainPattern("(?m)^@"));
    }

    @Test
    void aLibraryWithNoLicenceIsRefused() throws IOException {
        Path jar = folder.resolve("mystery-1.0.jar");
        new java.util.zip.ZipOutputStream(Files.newOutputStream(jar)).close();

        assertThatThrownBy(() -> Licences.ofLibrary(jar)).hasMessageContaining("mystery.txt");
    }

    @Test
    void theLicencesBesideShippedArtComeAlongAndNoOthers() throws IOException {
        Path root = folder.resolve("game");
        TestFiles.write(root.resolve("sandtable.toml"), "version = 1\nname = \"Test\"\nstartLevel = \"one\"\n");
        List<String> wanted =
                List.of("LICENSE", "CREDITS.md", "assets/pack/License.txt", "assets/pack/trees/oak.LICENSE.txt");
        List<String> unwanted = List.of("README.md", "assets/unused/LICENSE", "assets/pack/credits.png");
        Stream.concat(wanted.stream(), unwanted.stream())
                .forEach(name -> TestFiles.write(root.resolve(name), "text of " + name));
        Files.createSymbolicLink(root.resolve("NOTICE"), TestFiles.write(folder.resolve("private"), "text of private"));

        List<Entry> entries =
                Licences.ofProject(Project.open(root), List.of(new AssetPath("assets/pack/trees/oak.glb")));

        assertThat(new String(entries.getFirst().open().readAllBytes(), UTF_8)
                        .lines()
                        .filter(line -> line.startsWith("text of "))
                        .map(line -> line.substring(8)))
                .containsExactlyInAnyOrderElementsOf(wanted);
    }
}
