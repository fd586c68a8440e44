package dev.sandtable.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.edit.TestProject;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaintToolTest extends ToolRig {
    private final PaintTool tool = new PaintTool();

    private Object call(String verb, String parameters) {
        return TestProject.call(workspace, verb, parameters);
    }

    private String typeAt(double x, double z) {
        return Ground.of(level()).typeAt(x, z);
    }

    private void click(PaintTool.Mode mode, String ground, double x, double z) {
        tool.mode.set(mode);
        tool.ground.set(ground);
        drag(tool, at(x, z));
    }

    @Test
    void aFillStopsAtAnotherTypeAndLeavesNoHaloOfTheOldOne() {
        call("terrain.paint", "{'points': [[40, -5], [50, 100]], 'radius': 6, 'ground': 'dirt'}");
        click(PaintTool.Mode.FILL, "sand", 10, 10);

        assertThat(List.of(typeAt(2, 90), typeAt(45, 48), typeAt(80, 10))).containsExactly("sand", "dirt", "grass");
        assertThat(IntStream.range(0, 90)
                        .map(x -> Paint.weightOf(Ground.of(level()).paint(x, 96), 0)))
                .containsOnly(0);
    }

    @Test
    void aFillKeepsToItsCliffLevel() {
        call("cliff.raise", "{'points': [[80, 10], [80, 90]], 'radius': 20}");
        call("terrain.paint", "{'points': [[80, 40]], 'radius': 4, 'ground': 'dirt'}");
        tool.bounds.set(new PaintTool.Bounds(false, true));
        click(PaintTool.Mode.FILL, "rock", 70, 10);

        assertThat(List.of(typeAt(58, 40), typeAt(62, 80), typeAt(80, 40))).containsExactly("grass", "rock", "rock");
    }

    @Test
    void escapeTakesAFillBack() {
        Level before = level();
        tool.mode.set(PaintTool.Mode.FILL);
        tool.ground.set("sand");
        tool.on(new Gesture.Press(at(5, 5)), table);
        assertThat(Ground.of(table.state().shown().level()).typeAt(90, 90)).isEqualTo("sand");

        tool.on(new Gesture.Cancel(), table);
        tool.on(new Gesture.Release(at(5, 5)), table);
        assertThat(table.state().shown().level()).isEqualTo(before);
    }

    @Test
    void theEyedropperArmsTheBrushAndPaintsNothing() {
        call("terrain.paint", "{'points': [[20, 20]], 'radius': 6, 'ground': 'dirt'}");
        Level before = level();
        click(PaintTool.Mode.PICK, "sand", 20, 20);
        assertThat(List.of(tool.ground.get(), tool.mode.get())).containsExactly("dirt", PaintTool.Mode.BRUSH);

        drag(tool, new Pointer(500, 500, new Point(50, 50), false, true));
        assertThat(tool.ground.get()).isEqualTo("grass");
        assertThat(level()).isEqualTo(before);
    }

    @Test
    void replacingATypeReachesPaintRulesAndSplines() {
        call("terrain.paint", "{'points': [[20, 20]], 'radius': 6, 'ground': 'dirt'}");
        call("terrain.paint", "{'points': [[60, 20]], 'radius': 6, 'ground': 'sand'}");
        call("rule.set", "{'rules': [{'ground': 'dirt', 'minSlope': 30}]}");
        call("spline.add", "{'kind': 'road', 'points': [[5, 70], [90, 70]], 'fields': {'ground': 'dirt'}}");
        click(PaintTool.Mode.REPLACE, "sand", 20, 20);

        assertThat(List.of(
                        typeAt(20, 20),
                        typeAt(60, 20),
                        typeAt(40, 70),
                        level().terrain().rules().getFirst().ground()))
                .containsOnly("sand");
        assertThat(level().terrain().grounds()).containsExactly("grass", "sand");
    }

    @Test
    void aTypeThatIsNoLongerUsedGivesUpItsPlace() {
        for (int i = 1; i <= Terrain.MAX_GROUNDS; i++) {
            TestProject.write(root.resolve("data/g" + i + ".toml"), "kind = \"ground\"\n");
        }
        call("project.refresh", "{}");
        IntConsumer dab = i -> call(
                "terrain.paint",
                "{'points': [[%d, %d]], 'radius': 3, 'ground': 'g%d'}".formatted(5 + i % 9 * 10, 5 + i / 9 * 10, i));
        IntStream.range(1, Terrain.MAX_GROUNDS).forEach(dab);
        assertThatThrownBy(() -> dab.accept(64)).isInstanceOf(BadInput.class).hasMessageContaining("at most 64");

        call("terrain.erase", "{'points': [[15, 5]], 'radius': 4, 'hardness': 1}");
        dab.accept(64);
        assertThat(List.of(typeAt(15, 75), typeAt(25, 5), typeAt(15, 5))).containsExactly("g64", "g2", "grass");
    }

    @Test
    void suggestedRulesKeepApplyingAsTheGroundChanges() {
        call("rule.suggest", "{}");
        assertThat(typeAt(45, 40)).isEqualTo("grass");

        call("terrain.sculpt", "{'points': [[40, 40]], 'radius': 10, 'amount': 12}");
        assertThat(typeAt(45, 40)).isEqualTo("rock");
        assertThat(level().terrain().paint())
                .isEqualTo(Terrain.flat(96, "grass").paint());
    }

    @Test
    void aMisspeltRuleIsRefused() {
        assertThatThrownBy(() -> call("rule.set", "{'rules': [{'ground': 'rokc'}]}"))
                .hasMessageContaining("rock");
        assertThatThrownBy(() -> call("rule.set", "{'rules': [{'ground': 'rock', 'minSlop': 3}]}"))
                .hasMessageContaining("minSlop");
    }
}
