package skirmish.rules;

import dev.sandtable.api.Api;
import dev.sandtable.api.Event;
import dev.sandtable.api.Game;
import dev.sandtable.api.Player;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.Optional;
import skirmish.data.Noises;
import skirmish.data.Rulebook;
import skirmish.state.Alarm;
import skirmish.state.Contest;

/** What the rules say and play to players. */
public final class Notices {
    private static final double QUIET_SECONDS = 20;

    /** An attack this far from the last is another fight, and worth a warning sooner. */
    private static final double ELSEWHERE = 30;

    private static final double SECONDS_PER_BLOW = 1.25;

    private Notices() {}

    public static void warnOfAttacks(Game game) {
        if (!game.has(Contest.class)) {
            return;
        }
        for (Event.Hurt hurt : game.events(Event.Hurt.class)) {
            Unit unit = hurt.unit();
            Player owner = unit.owner();
            if (owner.control() == Player.Control.HUMAN && isNews(game, owner, unit.position())) {
                game.set(owner, new Alarm(unit.position(), game.tick()));
                game.tell(owner, unit.type().title() + " under attack!", unit.position());
                play(game, Rulebook.of(game).alarm(), owner);
            }
        }
    }

    private static boolean isNews(Game game, Player player, Vec place) {
        return player.get(Alarm.class)
                .map(last -> game.tick() - last.tick()
                        > Api.ticks(last.place().distanceTo(place) > ELSEWHERE ? QUIET_SECONDS / 4 : QUIET_SECONDS))
                .orElse(true);
    }

    /** Gives the reason, if there is one, and returns whether there was. */
    static boolean refuse(Game game, Player player, Optional<String> reason) {
        reason.ifPresent(text -> {
            game.tell(player, text);
            play(game, Rulebook.of(game).refusal(), player);
        });
        return reason.isPresent();
    }

    static void done(Game game, Player player, Type type) {
        play(game, type.getOrDefault(Noises.class).done(), player);
    }

    /** The blows of a worker on a deposit or a building. */
    static void toil(Game game, Unit worker, Type on) {
        if (Beat.every(game, SECONDS_PER_BLOW, worker.id())) {
            work(game, on, worker.position());
        }
    }

    static void work(Game game, Type type, Vec place) {
        Type sound = type.getOrDefault(Noises.class).work();
        if (sound.exists()) {
            game.sound(sound, place);
        }
    }

    private static void play(Game game, Type sound, Player listener) {
        if (sound.exists()) {
            game.sound(sound, listener);
        }
    }
}
