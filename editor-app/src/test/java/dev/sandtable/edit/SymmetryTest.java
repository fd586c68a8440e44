package dev.sandtable.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.terrain.SymmetryVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Symmetry;
import dev.sandtable.symmetry.Compass;
import dev.sandtable.symmetry.Repair;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SymmetryTest extends OpenWorkspace {

    private String place(double x, double z, int player) {
        return "['"
                + ((Fields) call(
                                "entity.place",
                                "{'type':'soldier','facing':30,'x':" + x + ",'z':" + z + ",'player':" + player + "}"))
                        .get("id")
                + "']";
    }

    private List<String> soldiers() {
        return level().entities().stream()
                .map(e -> e.player() + " at " + e.x() + "," + e.z() + " facing " + e.facing())
                .sorted()
                .toList();
    }

    @Test
    void imagesGoToTheMatchingPlayersInOneStep() {
        call("level.symmetry", "{'mode':'rotate-4'}");
        place(10.1, 20, 2);
        assertThat(soldiers())
                .containsExactly(
                        "1 at 76.0,10.1 facing 300.0",
                        "2 at 10.1,20.0 facing 30.0",
                        "3 at 20.0,85.9 facing 120.0",
                        "4 at 85.9,76.0 facing 210.0");
        assertThat(level().players()).hasSize(4);
        call("edit.undo", "{}");
        assertThat(soldiers()).isEmpty();
    }

    @Test
    void aTwinFollowsMergesOnTheAxisAndGoesWithItsOriginal() {
        call("level.symmetry", "{'mode':'mirror-x'}");
        String ids = place(40, 20, 1);
        call("entity.move", "{'ids':" + ids + ",'dx':2,'dz':1}");
        assertThat(soldiers()).containsExactly("1 at 42.0,21.0 facing 30.0", "2 at 54.0,21.0 facing 330.0");
        call("entity.move", "{'ids':" + ids + ",'dx':6}");
        assertThat(soldiers()).containsExactly("1 at 48.0,21.0 facing 30.0");
        call("entity.move", "{'ids':" + ids + ",'dx':-1}");
        assertThat(soldiers()).hasSize(2);
        call("entity.delete", "{'ids':" + ids + "}");
        assertThat(soldiers()).isEmpty();
    }

    @Test
    void aStrokeOnTheAxisRisesNoHigherThanItWouldAlone() {
        call("level.symmetry", "{'mode':'mirror-both'}");
        call("terrain.sculpt", "{'points':[[40,48],[50,48]],'radius':6,'amount':2}");
        assertThat(Stream.of(40, 48, 56).map(x -> Ground.of(level()).heightAt(x, 48)))
                .containsOnly(2.0);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void aRepairKeepsTheChosenPartAndASecondOneChangesNothing(Symmetry symmetry) {
        call("terrain.sculpt", "{'points':[[8,30],[70,55]],'radius':9,'amount':3}");
        call("terrain.paint", "{'points':[[20,3],[60,90]],'radius':5,'ground':'dirt'}");
        call("level.set", "{'fields':{'border':{'west':3}}}");
        place(8, 30, 1);
        place(80, 70, 2);
        assertThat(call("level.symmetry", "{'mode':'" + Schema.plain(symmetry) + "'}"))
                .isEqualTo(Fields.of("symmetric", false));
        for (Compass keep : Compass.partsOf(symmetry)) {
            workspace.call(new SymmetryVerbs.Symmetrise(keep));
            Mirrors.assertSymmetric(level(), "keeping the " + keep);
            if (keep == Compass.WEST) {
                assertThat(Ground.of(level()).heightAt(8, 30)).isEqualTo(3);
                assertThat(soldiers())
                        .contains("1 at 8.0,30.0 facing 30.0")
                        .hasSize(symmetry.turns().size());
            }
            assertThat(Repair.of(level()).hash()).isEqualTo(level().hash());
            call("edit.undo", "{}");
        }
    }

    @Test
    void aRepairNeedsASymmetryAndAPartOffItsAxis() {
        assertThatThrownBy(() -> call("level.symmetrise", "{}")).hasMessageContaining("level.symmetry");
        call("level.symmetry", "{'mode':'mirror-x'}");
        assertThatThrownBy(() -> call("level.symmetrise", "{'keep':'north'}")).hasMessageContaining("west");
    }
}
