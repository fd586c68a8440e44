package dev.sandtable.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.Role;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.core.Fixed;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchView;
import dev.sandtable.project.Installation;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import dev.sandtable.sim.Order;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a newcomer meets first. */
class SampleTest {
    private static final int SECOND = MatchView.TICKS_PER_SECOND;

    private final Project sample = Project.open(Installation.sample());
    private final Catalog catalog = sample.readCatalog();
    private final Level level = sample.readLevel(sample.settings().startLevel());

    @Test
    void itCooksWithNoWarningAndEachModelHasWhatItsTypeNames(@TempDir Path folder) {
        CookResult cooked = Cooker.cookToDraw(NewProject.create(folder, NewProject.Template.SAMPLE), catalog);

        assertThat(cooked.failed()).isEmpty();
        assertThat(cooked.warnings()).isEmpty();
        assertThat(level.entities())
                .map(Entity::type)
                .allMatch(name -> catalog.find(name, Placeable.class).isPresent());
        for (TypeEntry type : catalog.entries()) {
            if (type.value() instanceof Placeable placeable) {
                Look look = placeable.look();
                Model model = cooked.assets()
                        .model(new AssetKey(new AssetPath(look.model()), Usage.MODEL))
                        .orElseThrow();
                if (!(placeable instanceof PropType) && type.components().get("deposit") == null) {
                    assertThat(model.materials())
                            .as(type.name())
                            .map(Material::name)
                            .contains(look.teamMaterial());
                }
                if (placeable instanceof UnitType) {
                    Look.Clips clips = look.clips();
                    assertThat(model.clips())
                            .as(type.name())
                            .map(Clip::name)
                            .containsAll(Stream.of(Role.values())
                                    .map(role -> clips.of(role).getFirst().clip())
                                    .toList());
                }
            }
        }
    }

    @Test
    @Tag("slow")
    void withNoArtItHasNoProblemAndTheComputerBuildsItsBase(@TempDir Path folder) {
        Project bare = NewProject.create(folder, NewProject.Template.NO_ART);
        Finished check = Finished.run(folder, Map.of(), "", Finished.java(Main.class.getName(), "check"));
        assertThat(check.out()).isEqualToIgnoringNewLines("0 errors, 0 warnings");
        assertThat(Cooker.cookToDraw(bare, bare.readCatalog()).failed()).isEmpty();

        var match = new Match(bare.readLevel("twin-fords"), bare.readCatalog(), GameCode.of(bare), 1);
        match.step(120 * SECOND);
        assertThat(match.world().player(2).units())
                .anyMatch(unit -> unit.type().name().equals("barracks") && unit.built() == 1);
    }

    @Test
    @Tag("slow")
    void aNewUnitIsTrainedAtTheBarracksThatIsChosenForIt(@TempDir Path folder) {
        try (Workspace editor = Workspace.open(NewProject.create(folder, NewProject.Template.NO_ART), "meadow")) {
            TestProject.call(editor, "type.new", "{'name': 'knight', 'kind': 'unit'}");
            assertThatThrownBy(
                            () -> TestProject.call(editor, "type.trainAt", "{'name': 'knight', 'building': 'cottage'}"))
                    .hasMessageContaining("lists any units");
            TestProject.call(editor, "type.trainAt", "{'name': 'knight', 'building': 'barracks'}");

            Catalog types = editor.state().document().catalog();
            assertThat(types.entry("knight").orElseThrow().components())
                    .isEqualTo(Fields.of(
                            "cost",
                            types.entry("swordsman").orElseThrow().components().get("cost")));
            Entity barracks = level.entities().stream()
                    .filter(entity -> entity.type().equals("barracks") && entity.player() == 1)
                    .findAny()
                    .orElseThrow();
            TestProject.call(editor, "play.start", "{}");
            TestProject.call(
                    editor,
                    "play.order",
                    "{'order': 'game', 'player': 1, 'ids': ['" + barracks.id()
                            + "'], 'game': {'produce': {'type': 'knight'}}}");
            TestProject.call(editor, "play.step", "{'ticks': " + 13 * SECOND + "}");
            assertThat(Json.write(TestProject.call(editor, "play.units", "{}"))).contains("\"knight\"");
        }
    }

    @Test
    void eachSideStartsWithEveryKindOfUnit() {
        for (int player : List.of(1, 2)) {
            assertThat(level.entities())
                    .filteredOn(entity -> entity.player() == player)
                    .map(Entity::type)
                    .containsAll(catalog.names(Kind.UNIT::equals));
        }
    }

    @Test
    void playSoonShowsASkirmishThatLeavesBothSidesAnArmy() {
        var match = new Match(level, catalog, 1);
        int atStart = match.units();

        match.step(12 * SECOND);
        assertThat(match.units()).isLessThan(atStart);

        match.step(108 * SECOND);
        assertThat(soldiers(match, 1)).hasSizeGreaterThanOrEqualTo(12);
        assertThat(soldiers(match, 2)).hasSizeGreaterThanOrEqualTo(12);
    }

    @Test
    void anArmyCanReachAndRazeTheOtherKeep() {
        Entity keep = level.entities().stream()
                .filter(entity -> entity.type().equals("keep") && entity.player() == 2)
                .findAny()
                .orElseThrow();
        var defenders = level.entities().stream().filter(entity -> entity.player() == 2 && !entity.equals(keep));
        var match = new Match(
                level.withEntities(
                        level.entities().without(defenders.map(Entity::id).toList())),
                catalog,
                1);

        match.submit(Order.attackMove(1, soldiers(match, 1), Fixed.of(keep.x()), Fixed.of(keep.z())));
        match.step(90 * SECOND);

        try (MatchView view = published(match)) {
            assertThat(living(view, 2)).isEmpty();
        }
    }

    private static long[] soldiers(Match match, int player) {
        try (MatchView view = published(match)) {
            return living(view, player)
                    .filter(row -> !view.units.building[row])
                    .mapToLong(row -> view.units.id[row])
                    .toArray();
        }
    }

    private static MatchView published(Match match) {
        match.publish();
        return match.views().acquire();
    }

    private static IntStream living(MatchView view, int player) {
        return IntStream.range(0, view.units.count)
                .filter(row -> view.units.player[row] == player && view.units.activity[row] != MatchView.Activity.DEAD);
    }
}
