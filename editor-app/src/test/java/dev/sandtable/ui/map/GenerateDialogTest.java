package dev.sandtable.ui.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.MapVerbs;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateDialogTest {
    @Test
    void aLargeMapIsPlannedByAStandInThatSaysSo(@TempDir Path root) {
        try (Workspace workspace = Workspace.open(TestProject.in(root), "one")) {
            IntFunction<String> caption = size -> GenerateDialog.plan(
                            Schema.of(MapVerbs.Generate.class).bind(Fields.of("size", size)),
                            workspace.state().document())
                    .caption();

            assertThat(caption.apply(96)).startsWith("96 × 96 tiles");
            assertThat(caption.apply(4096)).contains("stand-in of 512", "4,096");
        }
    }
}
