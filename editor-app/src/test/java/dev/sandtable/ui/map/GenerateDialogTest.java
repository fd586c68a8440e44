package dev.sandtable.ui.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.terrain.MapVerbs;
import dev.sandtable.level.Symmetry;
import dev.sandtable.tool.Setting;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateDialogTest {
    @Test
    void theSymmetryFollowsThePlayersUntilOneIsChosen() {
        var recipe = Setting.of(MapVerbs.Generate.class);
        GenerateDialog.turnWithThePlayers(recipe);

        recipe.patch(Fields.of("players", 4));
        assertThat(recipe.get().symmetry()).isEqualTo(Symmetry.ROTATE_4);
        recipe.patch(Fields.of("players", 6));
        assertThat(recipe.get().symmetry()).isEqualTo(Symmetry.ROTATE_2);
        recipe.patch(Fields.of("symmetry", Symmetry.MIRROR_X));
        recipe.patch(Fields.of("players", 4));
        assertThat(recipe.get().symmetry()).isEqualTo(Symmetry.MIRROR_X);
    }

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
