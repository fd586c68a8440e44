package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Rest;
import dev.sandtable.core.schema.Schema;

/** Lays a ground type wherever the ground fits, under all that is painted by hand. Later rules cover earlier ones. */
public record PaintRule(
        @Doc("The ground type to lay.") @Names(Names.Subject.GROUND_TYPE)
        String ground,

        @Doc("Only on ground at least this steep.") @Range(min = 0, max = 90, unit = "°") @Default("0")
        double minSlope,

        @Doc("Only on ground at most this steep.") @Range(min = 0, max = 90, unit = "°") @Default("90")
        double maxSlope,

        @Doc("Only above this height.") @Range(min = -160, max = 160, unit = "m") @Default("-160")
        double minHeight,

        @Doc("Only below this height.") @Range(min = -160, max = 160, unit = "m") @Default("160")
        double maxHeight,

        @Doc("Only this near to water; 0 is anywhere.") @Range(min = 0, max = 16, unit = "m") @Default("0")
        double nearWater,

        @Doc("How gradual and ragged its edges are.") @Range(min = 0, max = 1) @Default("0.5")
        double softness,

        @Doc("The share of the fitting ground that it covers. Below 1 it lies in patches.")
        @Range(min = 0, max = 1)
        @Default("1")
        double cover,

        @Doc("Roughly how wide a patch is.") @Range(min = 2, max = 256, unit = "m") @Default("12")
        double patchSize,

        @Rest Fields rest) {
    public static final int MOST = 16;

    /** One that fits everywhere. */
    public static PaintRule of(String ground) {
        return Schema.of(PaintRule.class).bind(Fields.of("ground", ground));
    }
}
