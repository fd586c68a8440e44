package skirmish.words;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Having;
import dev.sandtable.api.Kinds;
import dev.sandtable.api.Player;
import dev.sandtable.api.TriggerEvent;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Unset;
import java.util.Optional;
import skirmish.data.Resource;
import skirmish.data.Upgrade;

/** The events that this game adds to the trigger editor, and the records that its rules raise them with. */
public final class Happenings {
    private static final String MAKING = "Building and training";

    public record Begun(Unit unit, Player player, Type type) {}

    public record Built(Unit unit, Player player, Type type) {}

    public record Trained(Unit unit, Player player, Type type) {}

    public record Learned(Player player, Type type) {}

    public record Delivered(Unit unit, Player player, Type type, int amount) {}

    public record Stocked(Player player, Type type, int amount, int previous) {}

    private Happenings() {}

    @TriggerEvent(name = "building.begun", category = MAKING, value = "{player} begins to build {type}")
    @Doc("It has been paid for and marked out.")
    static boolean begun(
            Begun event, Optional<Player> player, @Kinds("building") @Unset("any building") Optional<Type> type) {
        return is(player, event.player) && is(type, event.type);
    }

    @TriggerEvent(name = "building.finished", category = MAKING, value = "{player} finishes building {type}")
    @Doc("By its workers; one that a trigger spawns is not built.")
    static boolean built(
            Built event, Optional<Player> player, @Kinds("building") @Unset("any building") Optional<Type> type) {
        return is(player, event.player) && is(type, event.type);
    }

    @TriggerEvent(name = "unit.trained", category = MAKING, value = "{player} trains {type}")
    @Doc("As it comes out of its building.")
    static boolean trained(
            Trained event, Optional<Player> player, @Kinds("unit") @Unset("any unit") Optional<Type> type) {
        return is(player, event.player) && is(type, event.type);
    }

    @TriggerEvent(name = "upgrade.researched", category = MAKING, value = "{player} researches {type}")
    @Doc("When it takes effect, also if a trigger granted it.")
    static boolean learned(
            Learned event, Optional<Player> player, @Having(Upgrade.class) @Unset("any upgrade") Optional<Type> type) {
        return is(player, event.player) && is(type, event.type);
    }

    @TriggerEvent(
            name = "resource.delivered",
            category = "Resources",
            value = "A worker of {player} delivers {resource}")
    @Doc("For each load.")
    static boolean delivered(
            Delivered event,
            Optional<Player> player,
            @Having(Resource.class) @Unset("any resource") Optional<Type> resource) {
        return is(player, event.player) && is(resource, event.type);
    }

    @TriggerEvent(
            name = "resource.reaches",
            category = "Resources",
            value = "The {resource} of {player} reaches {amount}")
    @Doc("Each time that it rises from less to that much or more.")
    static boolean reaches(
            Stocked event,
            @Having(Resource.class) @Default("gold") Type resource,
            Optional<Player> player,
            @Default("500") int amount) {
        return is(player, event.player)
                && resource.equals(event.type)
                && event.previous < amount
                && event.amount >= amount;
    }

    private static <T> boolean is(Optional<T> wanted, T given) {
        return wanted.isEmpty() || wanted.get().equals(given);
    }
}
