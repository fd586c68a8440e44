package dev.sandtable.game;

import dev.sandtable.code.Words;
import dev.sandtable.sim.Levers;
import java.util.List;
import java.util.Optional;

/** The state of every player's story. */
final class Stories {
    // The names of what a player has only one of.
    static final String CAMERA = "camera";
    static final String LAST_CUT_SCENE = "lastCutScene";
    static final String ENDING = "ending";
    static final String NEXT_LEVEL = "nextLevel";

    final Notes lines;
    final Notes objectives;
    final Notes counters;
    final Notes pings;

    /** Each is named by its path's id. */
    final Notes cutScenes;

    final Notes singles;
    private final List<Notes> timed;

    Stories(Levers levers) {
        lines = new Notes(levers, "dialogue");
        objectives = new Notes(levers, "objectives");
        counters = new Notes(levers, "counters");
        pings = new Notes(levers, "pings");
        cutScenes = new Notes(levers, "cutScenes");
        singles = new Notes(levers, "story");
        timed = List.of(lines, counters, pings);
    }

    /** Before the rules of a tick. */
    void advance(int now) {
        for (int kind = 0; kind < timed.size(); kind++) {
            timed.get(kind).expire(now, (_, _) -> {});
        }
        cutScenes.expire(now, (scene, player) -> remember(player, scene, scene.end(), false));
    }

    /** Returns whether a player's order, given after the tick {@code now}, goes on to the simulation. */
    boolean admits(dev.sandtable.sim.Order order, int now) {
        Optional<Notes.Note> playing = cutScenes.first(order.player());
        if (order.kind() != dev.sandtable.sim.Order.Kind.SKIP) {
            return playing.isEmpty();
        }
        playing.ifPresent(scene -> {
            remember(order.player(), scene, now + 1, true);
            cutScenes.clear(order.player());
            lines.clear(order.player());
        });
        return false;
    }

    Optional<Notes.Note> single(int player, String name) {
        return singles.of(player).stream()
                .filter(note -> note.name().equals(name))
                .findFirst();
    }

    private void remember(int player, Notes.Note scene, int end, boolean skipped) {
        var body = new Words();
        body.putText(scene.name());
        body.put(skipped ? 1 : 0);
        singles.put(player, new Notes.Note(LAST_CUT_SCENE, scene.start(), end, body));
    }
}
