package dev.sandtable.catalog;

import dev.sandtable.core.schema.Default;
import dev.sandtable.core.schema.Doc;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Range;

/** Something that takes orders, walks and fights. */
public record UnitType(
        @Doc("The damage that it takes to kill it.") @Range(min = 1, max = 1_000_000) @Default("100")
        int health,

        @Doc("How fast it walks.") @Range(min = 0, max = 30, unit = "m/s") @Default("3")
        double speed,

        @Doc("The room that it takes up.") @Range(min = 0.1, max = 4, unit = "m") @Default("0.45")
        double radius,

        @Doc("How far away it notices enemies.") @Range(min = 0, max = 64, unit = "m") @Default("12")
        double sight,

        @Doc("What it attacks with.") @Names(Names.Subject.WEAPON_TYPE) @Default("")
        String weapon,

        @Default("{}") Look look)
        implements Placeable {}
