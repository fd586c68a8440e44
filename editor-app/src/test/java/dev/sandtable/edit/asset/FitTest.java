package dev.sandtable.edit.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sandtable.arrange.Spot;
import dev.sandtable.arrange.Walls;
import dev.sandtable.catalog.Footprint;
import dev.sandtable.catalog.PropType;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.TestProject;
import dev.sandtable.edit.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FitTest {
    @TempDir
    static Path root;

    private static Workspace workspace;

    @BeforeAll
    static void open() {
        workspace = Workspace.open(TestProject.in(root), "one");
        workspace.call(
                new AssetVerbs.Import(List.of(TestProject.corpus("art/medieval").toString()), "assets", false));
        typeOf("buildings/blue/building_barracks_blue"); // It sets the pack's scale.
    }

    @AfterAll
    static void close() {
        workspace.close();
    }

    private static String typeOf(String model) {
        return String.valueOf(
                ((Fields) workspace.call(new AssetVerbs.TypeFromModel("assets/medieval/" + model + ".gltf", null)))
                        .get("name"));
    }

    private static PropType prop(String name) {
        return workspace.state().document().catalog().find(name, PropType.class).orElseThrow();
    }

    @Test
    void aTreeBlocksWithItsTrunkAndHidesWhatIsBehindIt() {
        PropType tree = prop(typeOf("decoration/nature/tree_single_B"));
        double crown = 0.68 * tree.look().scale();
        assertThat(tree.footprint().width()).isBetween(crown / 8, crown / 3);
        assertThat(tree.footprint().blocksSight()).isTrue();
        assertThat(prop(typeOf("decoration/props/barrel")).footprint().blocksSight())
                .isFalse();
    }

    @Test
    void aBridgeThatLiesAslantIsTurnedAndItsDeckIsUnderItsParapets() {
        PropType bridge = prop(typeOf("buildings/neutral/building_bridge_A"));
        Footprint deck = bridge.footprint();
        assertThat(bridge.look().turn()).isEqualTo(-30);
        assertThat(deck.bridge()).isTrue();
        assertThat(deck.depth() / bridge.look().scale()).isCloseTo(2, within(0.02));
        assertThat(deck.deckHeight()).isCloseTo(0, within(0.2));
        assertThat((deck.deckHeight() + deck.deckArch()) / bridge.look().scale())
                .isBetween(0.19, 0.235);
    }

    @Test
    void aFenceBesideItsOriginIsCentredAndLaidAlongX() {
        PropType fence = prop(typeOf("buildings/neutral/fence_wood_straight"));
        assertThat(List.of(fence.look().turn(), fence.look().shiftX())).containsExactly(90.0, 1.0);
        assertThat(fence.footprint().joins()).isTrue();
        assertThat(fence.footprint().width() / fence.look().scale()).isCloseTo(1.155, within(0.01));
    }

    @Test
    void sixCornersOfAHexagonalWallCloseARing() {
        Footprint corner =
                prop(typeOf("buildings/neutral/wall_corner_A_outside")).footprint();
        var first = new Spot(40, 40, 0, 1, 0);
        Spot piece = first;
        for (int i = 0; i < 6; i++) {
            Walls.Joint end = Walls.joints(corner, piece).getLast();
            piece = Walls.attached(corner, 1, end, Spot.ahead(end.at(), end.heading() + 90, 5));
        }
        assertThat(corner.bend()).isEqualTo(60);
        assertThat(piece.position().distanceTo(first.position())).isLessThan(0.01);
    }

    @Test
    void fittingAgainUndoesWhatWasTypedOverIt() {
        String name = typeOf("decoration/nature/rock_single_C");
        PropType fitted = prop(name);
        workspace.call(new TypeVerbs.SetFields(
                name, Fields.of("footprint", Fields.of("width", 9).with("blocksSight", true))));
        workspace.call(new TypeVerbs.Fit(name));
        assertThat(prop(name)).isEqualTo(fitted);
        assertThatThrownBy(() -> workspace.call(new TypeVerbs.Fit("hut"))).hasMessageContaining("no model");
    }
}
