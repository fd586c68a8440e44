package dev.sandtable.installer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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

        assertThat(licences.resolve("commons-compress/META-INF-NOTICE.txt"))
                .content()
                .contains("Apache");
        assertThat(licences.resolve("MIT.txt")).isNotEmptyFile();
    }

    @Test
    void aLibraryThatIsNotListedStopsTheBuild() {
        assertThatThrownBy(() -> ThirdParties.gather(List.of(folder.resolve("lwjgl-new-3.4.3.jar")), folder))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no licence for lwjgl-new");
    }
}
