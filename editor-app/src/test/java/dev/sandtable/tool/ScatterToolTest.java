package dev.sandtable.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.arrange.Scattering;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.entity.HidingVerbs;
import dev.sandtable.edit.entity.ScatterVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Point;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScatterToolTest extends ToolRig {
    private static final Scattering.Rules RULES = new Scattering.Rules(10, 2, 0, 35, 25, true);

    private static ScatterVerbs.Scatter stroke(double radius, long seed, Point... points) {
        return new ScatterVerbs.Scatter(List.of("tree"), List.of(points), radius, RULES, seed);
    }

    private List<Entity> trees() {
        return level().entities().stream()
                .filter(entity -> entity.type().equals("tree"))
                .toList();
    }

    @Test
    void theResultDoesNotDependOnHowOftenTheMouseWasReadOrWhichWayItWent() {
        Document empty = table.state().document();
        Point[] slow =
                IntStream.rangeClosed(10, 80).mapToObj(x -> new Point(x, 40)).toArray(Point[]::new);
        Document fast = stroke(6, 7, new Point(80, 40), new Point(10, 40)).apply(empty);
        assertThat(stroke(6, 7, slow).apply(empty)).isEqualTo(fast);
        assertThat(stroke(6, 8, slow).apply(empty)).isNotEqualTo(fast);
    }

    @Test
    void aGrowingStrokeKeepsWhatItHasShownAndEndsAsIfAppliedAtOnce() {
        Document empty = table.state().document();
        table.preview(stroke(6, 7, new Point(20, 20), new Point(30, 25)));
        Entities early = table.state().shown().level().entities();
        var whole = stroke(6, 7, new Point(20, 20), new Point(30, 25), new Point(22, 30));
        table.run(whole);
        assertThat(early).isNotEmpty();
        assertThat(level().entities())
                .containsAll(early)
                .isEqualTo(whole.apply(empty).level().entities());
    }

    @Test
    void densityAndSpacingHoldEvenAfterASecondStroke() {
        table.run(stroke(100, 1, new Point(48, 48)));
        assertThat(trees().size() * 100.0 / (96 * 96)).isCloseTo(10, within(0.6));
        table.run(stroke(100, 2, new Point(48, 48)));
        assertThat(trees().size() * 100.0 / (96 * 96)).isLessThan(12.5);
        Entities all = level().entities();
        assertThat(all)
                .allMatch(tree -> all.within(tree.x() - 2, tree.z() - 2, tree.x() + 2, tree.z() + 2).stream()
                                .filter(other -> other.position().distanceTo(tree.position()) < 2)
                                .count()
                        == 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mirror-x", "mirror-diagonal", "rotate-4"})
    void aStrokeAcrossTheAxisIsNoThickerThanAnyOther(String symmetry) {
        TestProject.call(workspace, "level.symmetry", "{'mode': '" + symmetry + "'}");
        table.run(stroke(20, 1, new Point(40, 45), new Point(52, 50)));
        List<Entity> trees = trees();
        assertThat(trees)
                .hasSizeGreaterThan(100)
                .allMatch(tree -> trees.stream()
                                .filter(other -> other.position().distanceTo(tree.position()) < 2)
                                .count()
                        == 1);
    }

    @Test
    void itKeepsOffCliffsWaterRoadsSlopesAndFootprints() {
        TestProject.call(workspace, "cliff.raise", "{'points': [[20, 20]], 'radius': 10}");
        TestProject.call(workspace, "water.dig", "{'points': [[70, 20]], 'radius': 10}");
        TestProject.call(workspace, "terrain.sculpt", "{'points': [[20, 75]], 'radius': 12, 'amount': 20}");
        TestProject.call(
                workspace, "spline.add", "{'kind': 'road', 'points': [[0, 48], [96, 48]], 'fields': {'width': 6}}");
        TestProject.call(workspace, "entity.place", "{'type': 'hut', 'x': 70, 'z': 75, 'scale': 5}");
        table.run(stroke(100, 1, new Point(48, 48)));
        Ground ground = Ground.of(level());
        assertThat(trees())
                .hasSizeGreaterThan(500)
                .noneMatch(tree -> ground.isCliff((int) tree.x(), (int) tree.z()))
                .noneMatch(tree -> ground.depth((int) tree.x(), (int) tree.z()) > 0)
                .noneMatch(tree -> Math.abs(tree.z() - 48) < 3)
                .noneMatch(tree -> Math.abs(tree.position().distanceTo(new Point(20, 75)) - 6) < 2)
                .noneMatch(tree -> Math.abs(tree.x() - 70) < 5 && Math.abs(tree.z() - 75) < 7.5);
    }

    @Test
    void shiftErasesTheChosenTypesAndClearAllPropsButNeverWhatIsLocked() {
        TestProject.call(workspace, "type.new", "{'name': 'stone', 'kind': 'prop'}");
        var locked = EntityId.random();
        table.run(new EntityVerbs.Place("tree", 40, 42, 0, 0, 1, locked));
        table.run(new HidingVerbs.Lock(List.of(locked), true));
        List.of("stone", "soldier", Entity.START)
                .forEach(type -> table.run(new EntityVerbs.Place(type, 40, 40, 1, 0, 1, null)));
        var tool = new ScatterTool();
        tool.types.set(List.of("tree"));
        drag(tool, at(30, 40), at(50, 40));
        assertThat(trees()).hasSizeGreaterThan(10);
        drag(tool, shifted(30, 40), shifted(50, 40));
        assertThat(level().entities())
                .extracting(Entity::type)
                .containsExactlyInAnyOrder("tree", "stone", "soldier", Entity.START);
        tool.mode.set(ScatterTool.Mode.CLEAR);
        drag(tool, at(40, 40));
        assertThat(level().entities())
                .extracting(Entity::type)
                .containsExactlyInAnyOrder("tree", "soldier", Entity.START);
    }

    @Test
    void aStrokeOfMillionsIsRefused() {
        TestProject.call(workspace, "level.new", "{'name': 'vast', 'size': 4096}");
        assertThatThrownBy(() -> table.run(stroke(128, 1, new Point(0, 0), new Point(4096, 4096), new Point(0, 4096))))
                .hasMessageContaining("too much ground");
    }
}
