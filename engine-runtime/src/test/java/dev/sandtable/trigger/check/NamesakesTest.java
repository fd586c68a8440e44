package dev.sandtable.trigger.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.Log;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Point;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.trigger.Vocabulary;
import java.util.List;
import org.junit.jupiter.api.Test;

class NamesakesTest {
    @Test
    void twoOfAKindWithOneNameAreAWarningAndTwoOfDifferentKindsAreNot() {
        Mission mission = Mission.EMPTY.with(List.of(
                Variable.of(new EntityId(1), "Waves", ValueType.NUMBER),
                Variable.of(new EntityId(2), "Waves", ValueType.NUMBER),
                Marker.of(new EntityId(3), "Waves", Marker.Shape.POINT, List.of(new Point(4, 4)))));
        var outside = new TriggerCheck.Outside(
                Vocabulary.of(GameModule.NONE), Catalog.fromJson("{}", "types"), (_, _) -> true);

        List<TriggerCheck.Fault> faults =
                TriggerCheck.faults(Level.flat(64, "grass").withMission(mission), outside);

        assertThat(faults).extracting(TriggerCheck.Fault::severity).containsExactly(Log.Severity.WARNING);
        assertThat(faults.getFirst().cause()).contains("variable \"Waves\"", "same name");
    }
}
