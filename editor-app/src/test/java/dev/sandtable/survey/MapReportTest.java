package dev.sandtable.survey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.level.Access;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Terrain;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapReportTest {
    private static final Catalog TYPES = Catalog.of(
            List.of(
                    type("walker", "{'kind':'unit','speed':4}"),
                    type("cart", "{'kind':'unit','radius':1.2}"),
                    type("gold", "{'kind':'data'}"),
                    type("flower", "{'kind':'prop','footprint':{'blocks':false}}"),
                    type(
                            "mine",
                            "{'kind':'building','footprint':{'width':2,'depth':2},'game':{'vein':{'resource':'gold','amount':1000}}}")));

    private Level level = Level.flat(96, "grass").withPlayers(List.of(Player.numbered(1), Player.numbered(2)));

    private static Fields fields(String json) {
        return (Fields) Json.parse(json.replace('\'', '"'));
    }

    private static TypeEntry type(String name, String json) {
        return TypeEntry.of(name, fields(json));
    }

    private EntityId place(String type, int player, double x, double z, String rest) {
        var id = new EntityId(level.entities().size() + 1);
        level = level.withEntities(
                level.entities().with(List.of(new Entity(id, type, "", player, x, z, 0, 1, 0, fields(rest)))));
        return id;
    }

    private void mine(double x, double z) {
        place("mine", 0, x, z, "{}");
    }

    private void fill(LayerKind kind, Area area, int sample) {
        Layer.Draft draft = level.terrain().layer(kind).draft();
        for (int z = area.z(); z < area.bottom(); z++) {
            for (int x = area.x(); x < area.right(); x++) {
                draft.set(x, z, sample);
            }
        }
        level = level.withTerrain(level.terrain().with(kind, draft.finish()));
    }

    private void set(Access walking, int x, int z, int width, int depth) {
        fill(LayerKind.ACCESS, new Area(x, z, width, depth), Access.sample(walking, Access.AUTO));
    }

    private MapReport report() {
        return MapReport.of(level, TYPES, "walker", 30);
    }

    @BeforeEach
    void placeStarts() {
        place(Entity.START, 1, 16, 40, "{}");
        place(Entity.START, 2, 80, 40, "{}");
    }

    @Test
    void anOpenMirroredMapIsFair() {
        mine(16, 20);
        mine(80, 20);
        place("flower", 0, 5, 5, "{}");

        MapReport report = report();

        assertThat(report.findings()).isEmpty();
        assertThat(report.chokes()).isEmpty();
        assertThat(report.symmetry().summary()).isEqualTo("Symmetric under mirror-x, which fits best.");
        assertThat(report.walks())
                .extracting(MapReport.Trip::distance, MapReport.Trip::seconds)
                .containsExactly(tuple(64.0, 16.0));
        assertThat(report.starts())
                .flatMap(MapReport.Start::resources)
                .containsOnly(new MapReport.Supply("gold", "Gold", 1000, 1, 17.5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"walker", "cart"})
    void eachGapInAWallIsAChokePointOfItsWidth(String unit) {
        set(Access.CLOSED, 44, 0, 8, 96);
        set(Access.AUTO, 44, 37, 8, 6);
        set(Access.AUTO, 44, 70, 8, 11);

        MapReport report = MapReport.of(level, TYPES, unit, 30);

        assertThat(report.chokes())
                .extracting(Choke::width, choke -> choke.middle().z())
                .containsExactly(tuple(6.0, 40.0), tuple(11.0, 75.5));
        assertThat(report.chokes()).allMatch(choke -> Math.abs(choke.middle().x() - 48) <= 1);
        assertThat(report.walks().getFirst().narrowest()).isEqualTo(6);
    }

    @Test
    void aRockInAGapNarrowsItAndARockInTheOpenIsNoChokePoint() {
        set(Access.CLOSED, 47, 0, 2, 34);
        set(Access.CLOSED, 47, 46, 2, 50);
        set(Access.CLOSED, 47, 39, 2, 2);
        set(Access.CLOSED, 5, 70, 8, 8);

        assertThat(report().chokes()).extracting(Choke::width).containsExactly(10.0);
    }

    @Test
    void aDepositBehindAWallIsOutOfReachThoughItIsNear() {
        mine(16, 20);
        mine(80, 20);
        set(Access.CLOSED, 0, 28, 44, 2);

        assertThat(report().findings()).contains("Blue has no gold within 30 m, and Red has 1,000.");
    }

    @Test
    void aDepositsOwnAmountCountsAndMakesItUnlikeItsTwin() {
        mine(16, 20);
        place("mine", 0, 80, 20, "{'game':{'vein':{'amount':400}}}");

        assertThat(report().findings())
                .containsExactly(
                        "Red has 400 gold within 30 m, and Blue has 1,000.",
                        "2 entities have no matching twin: Mine × 2.");
    }

    @Test
    void aLongerWalkToTheSameRichesIsAFinding() {
        mine(16, 30);
        mine(80, 15);

        assertThat(report().findings()).contains("Red walks 23 m to its nearest gold, and Blue only 8 m.");
    }

    @Test
    void startsWithNoWayBetweenThemAreAFinding() {
        set(Access.CLOSED, 47, 0, 2, 96);

        assertThat(report().findings()).containsExactly("There is no way on foot between Blue and Red.");
    }

    @Test
    void aStartThatNobodyIsNearIsAFinding() {
        level = level.withPlayers(List.of(Player.numbered(1), Player.numbered(2), Player.numbered(3)));
        place(Entity.START, 3, 80, 60, "{}");

        assertThat(report().findings()).contains("Blue is 64 m from its nearest enemy, and Red only 20 m.");
    }

    @Test
    void itShowsWhereTerrainAndEntitiesDifferFromTheirImages() {
        fill(LayerKind.HEIGHT, new Area(11, 71, 5, 3), Terrain.MID_HEIGHT + 2 * Terrain.STEPS_PER_METRE);
        EntityId lone = place("walker", 1, 20, 44, "{}");

        Likeness likeness = report().symmetry();

        assertThat(report().findings()).contains("The terrain is not symmetric on 48 m², most of all around 13, 72.");
        assertThat(likeness.tiles()).isEqualTo(2 * 6 * 4);
        assertThat(likeness.patches()).containsExactly(new Area(10, 70, 6, 4), new Area(80, 70, 6, 4));
        assertThat(likeness.strays()).extracting(Likeness.Stray::id).containsExactly(lone);
    }

    @Test
    void theLevelsOwnSymmetryIsJudgedEvenIfAnotherFitsBetter() {
        level = level.withSettings(level.settings().with("symmetry", "rotate-2"));

        assertThat(report().symmetry().summary()).isEqualTo("Not symmetric under rotate-2.");
    }

    @Test
    void anUnknownUnitIsRefusedWithAHint() {
        assertThatThrownBy(() -> MapReport.of(level, TYPES, "walkr", 30))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("walker");
    }
}
