package dev.sandtable.trigger;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Game;
import dev.sandtable.api.Player;
import dev.sandtable.api.TriggerAction;
import dev.sandtable.api.TriggerValue;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unset;
import java.util.List;
import java.util.Optional;

/** Which types a player may make. */
final class AllowWords {
    enum Permission {
        ALLOW,
        FORBID
    }

    private AllowWords() {}

    @TriggerAction(name = "type.allow", category = "Players", value = "{permission} {type} for {player}")
    @Doc("Whether it may be built, trained, researched or cast from now on. The level's settings say how it starts.")
    static void allow(
            Game game,
            @Default("allow") Permission permission,
            Type type,
            @Unset("every player") Optional<Player> player) {
        player.map(List::of)
                .orElseGet(game::players)
                .forEach(each -> game.setAllowed(each, type, permission == Permission.ALLOW));
    }

    @TriggerValue(name = "type.isAllowed", category = "Players", value = "{type} is allowed for {player}")
    @Doc("By the level's settings, or by a trigger since.")
    static boolean isAllowed(Type type, Player player) {
        return player.isAllowed(type);
    }
}
