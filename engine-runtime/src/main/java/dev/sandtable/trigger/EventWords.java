package dev.sandtable.trigger;

import dev.sandtable.api.Api;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Kinds;
import dev.sandtable.api.Player;
import dev.sandtable.api.Range;
import dev.sandtable.api.Region;
import dev.sandtable.api.TriggerEvent;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import java.util.Optional;

/** The engine's events, and the records that they are raised with. */
final class EventWords {
    private static final String TIME = "Time";
    private static final String UNITS = "Units";
    private static final String REGIONS = "Regions";

    record Started() {}

    record Ticked() {}

    record Rang(Timer timer) {}

    record Entered(Unit unit, Player player, Region region) {}

    record Left(Unit unit, Player player, Region region) {}

    record Damaged(Unit unit, Player player, Optional<Unit> attacker, int damage) {}

    record Died(Unit unit, Player player, Optional<Unit> killer, Vec point) {}

    record Spawned(Unit unit, Player player) {}

    record Ordered(Unit unit, Player player, String order, Optional<Vec> point, Optional<Unit> target) {}

    record Won(Player player) {}

    record Lost(Player player) {}

    private EventWords() {}

    @TriggerEvent(name = "match.starts", category = TIME, value = "The match starts")
    @Doc("Before the first tick. A saved game that is loaded does not start again.")
    static boolean starts(Started event) {
        return true;
    }

    @TriggerEvent(name = "time.elapsed", category = TIME, value = "{seconds} seconds have passed")
    @Doc("Once, counted from the start of the match.")
    static boolean elapsed(
            World world, Ticked event, @Default("5") @Range(min = 0, max = 86_400, unit = "s") double seconds) {
        return world.tick() == Math.max(1, Api.ticks(seconds));
    }

    @TriggerEvent(name = "time.every", category = TIME, value = "Every {seconds} seconds")
    @Doc("Counted from the start of the match.")
    static boolean every(
            World world, Ticked event, @Default("1") @Range(min = 0, max = 86_400, unit = "s") double seconds) {
        return world.tick() % Math.max(1, Api.ticks(seconds)) == 0;
    }

    @TriggerEvent(name = "timer.ends", category = TIME, value = "{timer} ends")
    @Doc("Each time, if it repeats.")
    static boolean rings(Rang event, Timer timer) {
        return event.timer.equals(timer);
    }

    @TriggerEvent(name = "region.entered", category = REGIONS, value = "A unit of {player} enters {region}")
    @Doc("Its middle comes inside, or it is spawned there. One that is placed inside has not entered.")
    static boolean enters(Entered event, Optional<Player> player, Region region) {
        return event.region.equals(region) && is(player, event.player);
    }

    @TriggerEvent(name = "region.left", category = REGIONS, value = "A unit of {player} leaves {region}")
    @Doc("Its middle goes outside. Dying, or being removed, is not leaving.")
    static boolean leaves(Left event, Optional<Player> player, Region region) {
        return event.region.equals(region) && is(player, event.player);
    }

    @TriggerEvent(name = "unit.damaged", category = UNITS, value = "{unit} of {player} is damaged")
    @Doc("For each blow.")
    static boolean damaged(Damaged event, Optional<Unit> unit, Optional<Player> player) {
        return is(unit, event.unit) && is(player, event.player);
    }

    @TriggerEvent(name = "unit.dies", category = UNITS, value = "{unit} of {player} dies")
    @Doc("A unit or a building. One that is removed does not die.")
    static boolean dies(Died event, Optional<Unit> unit, Optional<Player> player) {
        return is(unit, event.unit) && is(player, event.player);
    }

    @TriggerEvent(name = "unit.spawned", category = UNITS, value = "{type} of {player} is spawned")
    @Doc("By a trigger or by the game's rules.")
    static boolean spawned(Spawned event, @Kinds({"unit", "building"}) Optional<Type> type, Optional<Player> player) {
        return is(type, event.unit.type()) && is(player, event.player);
    }

    @TriggerEvent(name = "unit.ordered", category = UNITS, value = "{unit} of {player} is given an order")
    @Doc("For each unit, whether a player, the computer or a trigger gave it.")
    static boolean ordered(Ordered event, Optional<Unit> unit, Optional<Player> player) {
        return is(unit, event.unit) && is(player, event.player);
    }

    @TriggerEvent(name = "player.wins", category = "Players", value = "{player} wins")
    @Doc("By a trigger or by the game's rules.")
    static boolean wins(Won event, Optional<Player> player) {
        return is(player, event.player);
    }

    @TriggerEvent(name = "player.loses", category = "Players", value = "{player} loses")
    @Doc("By a trigger or by the game's rules.")
    static boolean loses(Lost event, Optional<Player> player) {
        return is(player, event.player);
    }

    /** An empty blank matches anything. */
    static <T> boolean is(Optional<T> wanted, T given) {
        return wanted.isEmpty() || wanted.get().equals(given);
    }
}
