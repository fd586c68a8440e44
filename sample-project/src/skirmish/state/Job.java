package skirmish.state;

import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.Optional;
import skirmish.data.Deposit;

/**
 * One thing for a unit to do that the engine has no order for.
 *
 * @param target the deposit or the building
 * @param type the resource or the ability
 */
public record Job(Kind kind, Optional<Unit> target, Type type, Vec place) {
    /** {@code BUILD} also repairs. The last two are engine orders that were queued behind other jobs. */
    public enum Kind {
        GATHER,
        BUILD,
        CAST,
        MOVE,
        ATTACK_MOVE
    }

    public static Job gather(Unit deposit) {
        return new Job(
                Kind.GATHER,
                Optional.of(deposit),
                deposit.getOrDefault(Deposit.class).resource(),
                deposit.position());
    }

    public static Job build(Unit building) {
        return new Job(Kind.BUILD, Optional.of(building), building.type(), building.position());
    }
}
