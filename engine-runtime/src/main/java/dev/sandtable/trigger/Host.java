package dev.sandtable.trigger;

import dev.sandtable.api.Game;
import dev.sandtable.code.Codec;
import dev.sandtable.code.GameModule;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Sim;
import java.util.Queue;

/**
 * The match that triggers run on.
 *
 * @param raised what they have yet to hear
 * @param collect passes what the simulation has reported since its last call to {@link Triggers#hear}
 */
public record Host(
        Level level,
        GameModule module,
        Sim sim,
        Game game,
        Codec.Referents referents,
        Queue<Record> raised,
        Runnable collect) {}
