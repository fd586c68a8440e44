package skirmish.ai;

import dev.sandtable.api.Stat;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import java.util.List;
import skirmish.data.Base;
import skirmish.data.Cost;
import skirmish.data.Gatherer;
import skirmish.data.Produces;

/** What a type is for, as its data shows. */
final class Roles {
    private Roles() {}

    static boolean isArmed(Type type) {
        return type.stat(Stat.DAMAGE) > 0 && !type.has(Gatherer.class);
    }

    static boolean isSoldier(Type type) {
        return type.isUnit() && isArmed(type);
    }

    static boolean isTower(Type type) {
        return type.isBuilding() && isArmed(type) && !type.has(Base.class);
    }

    static boolean isFactory(Type type) {
        return type.getOrDefault(Produces.class).units().stream().anyMatch(Roles::isSoldier);
    }

    /** Its price. What cannot be bought goes by its health. */
    static int worth(Type type) {
        return type.get(Cost.class).map(Cost::total).orElse((int) type.stat(Stat.HEALTH) / 2);
    }

    static int worth(List<Unit> units) {
        return units.stream().mapToInt(unit -> worth(unit.type())).sum();
    }
}
