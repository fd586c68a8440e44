package dev.sandtable.installer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThirdPartiesTest {
    @TempDir
    Path folder;

    @Test
    void everyJarThatTheBuildGivesTheEditorIsListedAndItsNoticesAreKept() throws IOException {
        List<Path> jars = Folders.list(Installation.home().resolve("editor-app/target/lib")).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .toList();

        Path licences = ThirdParties.gather(jars, folder);

        String compress = jars.stream()
                .map(jar -> jar.getFileName().toString())
                .filter(name -> name.startsWith("commons-compress-"))
                .findAny()
                .orElseThrow()
                .replace(".jar", "");
        assertThat(licences.resolve(compress + "/META-INF-NOTICE.txt"))
                .content()
                .contains("Apache");
        assertThat(licences.resolve("MIT.txt")).isNotEmptyFile();
    }

    @Test
    void twoReleasesOfALibraryEachKeepTheirNotices() throws IOException {
        List<String> releases = List.of("jackson-core-2.15.4", "jackson-core-3.3.0");
        var jars = new ArrayList<Path>();
        for (String release : releases) {
            jars.add(folder.resolve(release + ".jar"));
            try (var zip = new ZipOutputStream(Files.newOutputStream(jars.getLast()))) {
                zip.putNextEntry(new ZipEntry("META-INF/NOTICE"));
                zip.write(release.getBytes(StandardCharsets.UTF_8));
            }
        }
        Path licences = ThirdParties.gather(jars, folder);
        for (String release : releases) {
            assertThat(licences.resolve(release + "/META-INF-NOTICE")).hasContent(release);
        }
    }

    @Test
    void aLibraryThatIsNotListedStopsTheBuild() {
        assertThatThrownBy(() -> ThirdParties.gather(List.of(folder.resolve("lwjgl-new-3.4.3.jar")), folder))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no licence for lwjgl-new");
    }
}
