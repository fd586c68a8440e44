package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Names;

/** Something that stands still, has an owner, and can be destroyed. */
public record BuildingType(
        @Doc("The damage that it takes to destroy it.") @Range(min = 1, max = 1_000_000) @Default("800")
        int health,

        @Doc("How far it sees, and notices enemies.") @Range(min = 0, max = 64, unit = "m") @Default("12")
        double sight,

        @Doc("What it attacks with.") @Names(Names.Subject.WEAPON_TYPE) @Default("")
        String weapon,

        @Default("{}") Armour armour,
        @Default("{}") Look look,
        @Default("{}") Footprint footprint)
        implements Placeable {}
