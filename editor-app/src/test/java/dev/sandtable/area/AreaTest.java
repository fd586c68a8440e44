package dev.sandtable.area;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.OpenWorkspace;
import dev.sandtable.edit.TestProject;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Area;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AreaTest extends OpenWorkspace {
    private static final String BLOCK = "'outline': [[10, 10], [40, 10], [40, 30], [10, 30]]";

    @BeforeEach
    void buildAVillage() {
        call("terrain.sculpt", "{'points': [[18, 18]], 'radius': 5, 'amount': 2}");
        call("cliff.raise", "{'points': [[32, 16]], 'radius': 3}");
        call("water.dig", "{'points': [[27, 25]], 'radius': 2}");
        call("terrain.paint", "{'points': [[15, 25]], 'radius': 3, 'ground': 'sand'}");
        call("entity.place", "{'type': 'hut', 'x': 12.25, 'z': 14.5, 'player': 1, 'facing': 30}");
    }

    @ParameterizedTest
    @EnumSource(Turn.class)
    void aPasteIsAnExactImageOnEveryLayer(Turn turn) {
        call("area.copy", "{" + BLOCK + "}");
        call("area.paste", "{'x': 50, 'z': 60, 'turn': '" + Schema.plain(turn) + "'}");
        int width = turn.swaps() ? 20 : 30;
        int depth = 50 - width;
        for (LayerKind kind : LayerKind.values()) {
            Layer layer = level().terrain().layer(kind);
            int per = kind.perTile();
            for (int z = 0; z < kind.side(20); z++) {
                for (int x = 0; x < kind.side(30); x++) {
                    assertThat(layer.get(
                                    50 * per + turn.x(x, z, kind.side(width) - 1),
                                    60 * per + turn.z(x, z, kind.side(depth) - 1)))
                            .isEqualTo(layer.get(10 * per + x, 10 * per + z));
                }
            }
        }
        Point within = turn.of(new Point(2.25, 4.5), width, depth);
        assertThat(level().entities().within(50, 60, 96, 96))
                .singleElement()
                .extracting(Entity::x, Entity::z, Entity::facing)
                .containsExactly(50 + within.x(), 60 + within.z(), turn.facing(30));
    }

    @Test
    void aDeletedStartLocationIsGoneFromTheClipboardAndTheFile() throws IOException {
        Object id =
                ((Fields) call("entity.place", "{'type': 'start-location', 'x': 20, 'z': 20, 'player': 1}")).get("id");
        call("entity.delete", "{'ids': ['" + id + "']}");
        call("area.copy", "{" + BLOCK + "}");
        call("area.paste", "{'x': 50, 'z': 50}");
        call("stamp.save", "{'name': 'base'}");
        call("level.save", "{}");
        assertThat(workspace.state().clipboard().orElseThrow().entities())
                .extracting(Entity::type)
                .containsExactly("hut");
        assertThat(level().entities()).extracting(Entity::type).containsExactly("hut", "hut");
        assertThat(Files.readString(root.resolve("levels/one.level"))
                        + Files.readString(root.resolve("stamps/base.stamp")))
                .doesNotContain(Entity.START);
    }

    @Test
    void groundTypesKeepTheirNamesInAnotherLevel() {
        call("area.copy", "{" + BLOCK + "}");
        call("level.new", "{'name': 'two', 'size': 64, 'ground': 'dirt'}");
        call("terrain.paint", "{'points': [[60, 60]], 'radius': 3, 'ground': 'rock'}");
        call("area.paste", "{'x': 0, 'z': 0}");
        assertThat(Ground.of(level()).typeAt(5, 15)).isEqualTo("sand");
        assertThat(Ground.of(level()).typeAt(60, 60)).isEqualTo("rock");
    }

    @Test
    void onTheGroundItRisesWithItsCliffsAndWater() {
        Ground before = Ground.of(level());
        call("area.copy", "{" + BLOCK + "}");
        call("level.new", "{'name': 'high', 'size': 64}");
        call("cliff.level", "{'points': [[32, 32]], 'radius': 60, 'level': 7}");
        call("area.paste", "{'x': 10, 'z': 10, 'heights': 'on-ground', 'blend': 2}");
        Ground after = Ground.of(level());
        assertThat(Stream.of(new Point(18, 18), new Point(32, 16), new Point(10, 20))
                        .map(at -> after.heightAt(at.x(), at.z()) - before.heightAt(at.x(), at.z())))
                .containsOnly(6.0);
        assertThat(after.depth(27, 25)).isPositive().isEqualTo(before.depth(27, 25));
    }

    @Test
    void aBlendedEdgeLeavesNoStep() {
        call("area.copy", "{'outline': [[18, 8], [28, 8], [28, 22], [18, 22]], 'layers': ['heights']}");
        call("area.paste", "{'x': 60, 'z': 60, 'blend': 4}");
        Ground ground = Ground.of(level());
        assertThat(ground.height(60, 70)).isZero();
        assertThat(ground.height(62, 70)).isPositive().isLessThan(ground.height(20, 18));
    }

    @Test
    void aLassoTakesOnlyWhatIsInsideIt() {
        call("area.copy", "{'outline': [[40, 5], [40, 32], [20, 32]]}");
        call("area.paste", "{'x': 60, 'z': 5}");
        Ground ground = Ground.of(level());
        assertThat(ground.depth(67, 25)).isPositive();
        assertThat(Ground.of(level()).height(20, 18)).isPositive();
        assertThat(ground.height(60, 18)).isZero();
    }

    @Test
    void aCutClearsTheAreaInOneStepAndAPastePutsItBack() {
        Level before = level();
        call("area.cut", "{'outline': [[4, 4], [46, 4], [46, 38], [4, 38]]}");
        assertThat(level().terrain().layers())
                .isEqualTo(Terrain.flat(96, "grass").layers());
        assertThat(level().entities()).isEmpty();
        call("area.paste", "{'x': 4, 'z': 4}");
        assertThat(level().terrain()).isEqualTo(before.terrain());
        call("edit.undo", "{}");
        call("edit.undo", "{}");
        assertThat(level()).isEqualTo(before);
    }

    @Test
    void aStampPastesAsItsAreaDoes() {
        call("area.copy", "{'outline': [[8, 9], [44, 7], [38, 33], [9, 30]]}");
        call("stamp.save", "{'name': 'village'}");
        call("area.paste", "{'x': 50, 'z': 50, 'heights': 'on-ground', 'blend': 3}");
        Level direct = level();
        call("edit.undo", "{}");
        call("stamp.load", "{'name': 'village'}");
        call("area.paste", "{'x': 50, 'z': 50, 'heights': 'on-ground', 'blend': 3}");
        assertThat(level().terrain()).isEqualTo(direct.terrain());
        assertThat(level().entities().size()).isEqualTo(2);
        assertThat(call("stamp.list", "{}")).isEqualTo(List.of("village"));
    }

    @Test
    void stampsRefuseUnsafeNamesAndNewerFormats() {
        call("area.copy", "{" + BLOCK + "}");
        TestProject.write(root.resolve("stamps/new.stamp"), "sandtable-stamp 2\n");
        assertThatThrownBy(() -> call("stamp.save", "{'name': '../out'}")).hasMessageContaining("cannot hold /");
        assertThatThrownBy(() -> call("stamp.save", "{'name': 'NEW'}")).hasMessageContaining("taken");
        assertThatThrownBy(() -> call("stamp.delete", "{'name': '../levels/one'}"))
                .hasMessageContaining("no stamp");
        assertThatThrownBy(() -> call("stamp.load", "{'name': 'new'}"))
                .hasMessageContaining("stamps/new.stamp")
                .hasMessageContaining("format 2");
    }

    @Test
    void growingAndShrinkingAgainRestoresEverything() {
        call("level.bounds", "{'area': [4, 6, 80, 70]}");
        Level before = level();
        call("level.resize", "{'size': 4096, 'anchor': 'south-east', 'dx': -7}");
        assertThat(level().playable()).isEqualTo(new Area(3997, 4006, 80, 70));
        assertThat(level().settings().camera().x()).isEqualTo(48 + 3993);
        assertThat(Ground.of(level()).height(18 + 3993, 18 + 4000))
                .isEqualTo(Ground.of(before).height(18, 18));
        assertThat(level().terrain()
                        .heights()
                        .changedSince(Terrain.flat(4096, "grass").heights()))
                .hasSizeLessThan(9);
        call("level.resize", "{'size': 96, 'anchor': 'south-east', 'dx': 7}");
        assertThat(level()).isEqualTo(before);
    }

    @Test
    void aCropKeepsASquareWhoseRestIsScenery() {
        assertThat(Reframe.around(new Area(20, 10, 50, 40), 96).loss(level()))
                .isEqualTo(new Reframe.Loss(96 * 96 - 50 * 50, 1, 0, 0, false));
        call("level.crop", "{'area': [20, 10, 50, 40]}");
        assertThat(level().size()).isEqualTo(50);
        assertThat(level().playable()).isEqualTo(new Area(0, 5, 50, 40));
        assertThat(level().entities()).isEmpty();
        assertThat(Ground.of(level()).depth(7, 20)).isPositive();
    }

    @Test
    void symmetryLastsOnlyWhileTheMiddleStaysOnItsAxis() {
        call("level.symmetry", "{'mode': 'mirror-x'}");
        call("level.resize", "{'size': 128, 'anchor': 'north'}");
        assertThat(level().settings().symmetry()).isEqualTo(Symmetry.MIRROR_X);
        call("level.resize", "{'dx': 1}");
        assertThat(level().settings().symmetry()).isEqualTo(Symmetry.NONE);
    }
}
