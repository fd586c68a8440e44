package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Player;
import dev.sandtable.api.Range;

@Doc("How the computer plays the players whose control is this.")
@Component(TYPE)
public record Strength(
        @Default("normal") Player.Control control,

        @Doc("The time between its decisions.") @Range(min = 0.5, max = 60, unit = "s") @Default("2")
        double pause,

        @Doc("The most gatherers that it keeps.") @Range(min = 1, max = 200) @Default("16")
        int workers,

        @Doc("The most buildings that it keeps to train soldiers.") @Range(min = 1, max = 20) @Default("2")
        int factories,

        @Doc("How many deposits it works at once.") @Range(min = 1, max = 20) @Default("3")
        int deposits,

        @Range(min = 0, max = 20) int towers,

        @Doc("It attacks with an army that cost this much.") @Range(min = 0, max = 100_000) @Default("1500")
        int wave,

        @Doc("It never attacks before this time.") @Range(min = 0, max = 3600, unit = "s")
        double peace,

        @Doc("Whether it trains what beats the enemies that it has seen.")
        boolean counters,

        @Doc("Whether it researches upgrades and casts abilities.")
        boolean clever) {}
