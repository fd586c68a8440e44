package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.api.Type;

@Doc("Makes this type something to cast. Its other components say what it does.")
@Component(TYPE)
public record Ability(
        @Doc("How far off it can be aimed. At 0 it is cast where the caster stands.")
        @Range(min = 0, max = 64, unit = "m")
        double range,

        @Doc("How far it reaches from there.") @Range(min = 0, max = 64, unit = "m") @Default("4")
        double radius,

        @Doc("Whom it touches.") Side touches,

        @Range(min = 0, max = 3600, unit = "s") @Default("30")
        double cooldown,

        @Doc("An effect type, set off where it lands.") Type effect) {
    /** Buildings are touched only as enemies, or as the caster. */
    public enum Side {
        ALLIES,
        ENEMIES,
        SELF
    }

    public boolean isAimed() {
        return range > 0;
    }
}
