package dev.sandtable.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleCopyTest {
    @TempDir
    Path folder;

    @Test
    void theCopyIsMadeOnceTrustedAndCookedAndKeepsTheUsersWork() throws IOException {
        Path cooked = Files.createDirectory(folder.resolve("cooked"));
        Files.writeString(cooked.resolve("index"), "cooked");
        Path mine = folder.resolve("mine");

        Project copy = SampleCopy.in(mine, cooked);
        assertThat(copy.settings())
                .isEqualTo(Project.open(Installation.sample()).settings());
        assertThat(Trust.of(copy)).isEqualTo(Trust.TRUSTED);
        assertThat(copy.workFolder().resolve("cache/index")).hasContent("cooked");
        assertThat(mine.toFile().list()).containsExactly(copy.settings().name());

        Files.delete(copy.levelFile("high-pass"));
        assertThat(SampleCopy.in(mine, cooked).levelNames()).contains("meadow").doesNotContain("high-pass");
    }

    @Test
    void aFailureLeavesNoHalfOfACopy() {
        Path mine = folder.resolve("mine");

        assertThatThrownBy(() -> SampleCopy.in(mine, folder.resolve("absent"))).isInstanceOf(BadInput.class);
        assertThat(mine).isEmptyDirectory();
    }
}
