package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Names;

/** Something that takes orders, walks and fights. */
public record UnitType(
        @Doc("The damage that it takes to kill it.") @Range(min = 1, max = 1_000_000) @Default("100")
        int health,

        @Doc("How fast it walks.") @Range(min = 0, max = 30, unit = "m/s") @Default("3")
        double speed,

        @Doc("The room that it takes up.") @Range(min = 0.1, max = 4, unit = "m") @Default("0.45")
        double radius,

        @Doc("What it moves over.") @Default("ground") Travel travel,

        @Doc("How high it is drawn, if it flies.") @Range(min = 0, max = 64, unit = "m") @Default("6")
        double altitude,

        @Doc("How far it sees, and notices enemies.") @Range(min = 0, max = 64, unit = "m") @Default("12")
        double sight,

        @Doc("What it attacks with.") @Names(Names.Subject.WEAPON_TYPE) @Default("")
        String weapon,

        @Default("{}") Armour armour,
        @Default("{}") Look look)
        implements Placeable {}
