package dev.sandtable.catalog;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.*;

/** How a unit or building stands up to blows. */
public record Armour(
        @Doc("Any name, such as \"heavy\", for weapons' bonuses to refer to.") @Default("")
        String group,

        @Doc("Taken off each hit, which still does at least 1.") @Range(min = 0, max = 1_000_000) @Default("0")
        int blocks) {}
