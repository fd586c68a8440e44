package dev.sandtable.match;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameFault;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.game.Gameplay;
import dev.sandtable.sim.Sim;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A match's simulation and rules, carried from one level, set of types or code to the next. An era lasts from one {@link Amendment}
 * until another; a match that nobody edits has one.
 */
final class Eras {
    final Gameplay game;
    private final Aftermath aftermath;
    private Amendment first;
    private Amendment current;
    private @Nullable Amendment wanted;
    private Engine engine;

    /** The rules have yet to be started, unless it goes on {@code from} a moment. */
    Eras(Amendment first, GameModule module, long seed, @Nullable Moment from, boolean alike, Aftermath aftermath) {
        this.first = first;
        this.aftermath = aftermath;
        current = first;
        engine = new Engine(first.level(), first.catalog(), seed);
        if (from != null) {
            engine.sim.adopt(from.state().renamedBy(first.catalog()), alike);
        }
        game = new Gameplay(
                first.level(),
                first.catalog(),
                engine.scenario,
                engine.sim,
                module,
                from == null ? Fields.EMPTY : from.layouts());
    }

    /** The one that the recording starts with. */
    Amendment first() {
        return first;
    }

    Amendment current() {
        return current;
    }

    /** The newest that {@link #want} took, to which the match returns whenever its future is dropped. */
    @Nullable
    Amendment wanted() {
        return wanted;
    }

    /** It holds until the era changes. */
    Engine engine() {
        return engine;
    }

    /** Throws {@link BadInput}, with nothing changed, if the match cannot go on under an edit. */
    void want(Amendment edit, long editsSoFar) {
        engine.check(edit);
        game.check(edit.level(), edit.catalog());
        if (editsSoFar >= Amendment.MOST) {
            throw new BadInput("", "the match has taken " + Amendment.MOST + " edits", "Restart the match");
        }
        wanted = edit;
    }

    /** Begins an edit's era with the state as it is. */
    @SuppressWarnings("ReferenceEquality")
    void take(Amendment edit) {
        Engine before = engine;
        game.collect();
        enter(edit, engine.amended(edit, true), game.module());
        game.amended(
                before.level,
                engine.scenario.spawns() == before.scenario.spawns()
                        ? Set.of()
                        : engine.sim.recast(before.scenario, engine.catalog::current, edit.unmoved()));
        if (engine.hasOtherDataThan(before)) {
            game.reloaded();
        }
    }

    /** Goes to a snapshot, and to the era in which it was taken. */
    @SuppressWarnings("ReferenceEquality")
    void restore(Amendment then, Snapshots.Kept kept) {
        if (then != current) {
            enter(then, engine.rewound(then), game.module());
        }
        engine.sim.restore(kept.state());
        game.restored();
        aftermath.forgetAfter(kept.tick());
        engine.trails.restore(kept.trails());
    }

    /** Takes other code and its types. Returns whether they play differently, which makes this the first era. */
    boolean swap(GameModule module, Catalog offered) {
        var edit = new Amendment(current.level(), offered);
        boolean sameTypes = edit.catalog().equals(current.catalog());
        if (sameTypes
                && module.compiled()
                        .fingerprint()
                        .equals(game.module().compiled().fingerprint())) {
            enter(current, engine, module);
            return false;
        }
        Engine old = engine;
        enter(edit, sameTypes ? engine : engine.amended(edit, false), module);
        if (!sameTypes) {
            game.amended(edit.level(), engine.sim.recast(old.scenario, engine.catalog::current, Set.of()));
        }
        first = edit;
        wanted = wanted == null ? null : new Amendment(wanted.level(), offered, wanted.unmoved());
        return true;
    }

    /** Throws the rules' {@link GameFault}, with their work undone. */
    void tellReloaded() {
        Sim.Snapshot before = engine.sim.snapshot();
        try {
            game.reloaded();
        } catch (GameFault fault) {
            engine.sim.restore(before);
            game.restored();
            throw fault;
        }
    }

    private void enter(Amendment edit, Engine next, GameModule module) {
        game.rebind(next.level, next.catalog, next.scenario, next.sim, module);
        if (!next.scenario.types().equals(engine.scenario.types())) {
            aftermath.forgetAfter(-1);
        }
        engine = next;
        current = edit;
    }
}
