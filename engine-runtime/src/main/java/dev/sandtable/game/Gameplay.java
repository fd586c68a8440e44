package dev.sandtable.game;

import dev.sandtable.api.Measure;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rules;
import dev.sandtable.api.World;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.FieldWords;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.Log;
import dev.sandtable.core.profile.Zone;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Level;
import dev.sandtable.sim.Order;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import dev.sandtable.trigger.Host;
import dev.sandtable.trigger.Trace;
import dev.sandtable.trigger.Triggers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A game's rules on one match. Whatever calls them throws {@link GameFault}, and may leave the state half changed. */
public final class Gameplay {
    private static final Zone RULES = new Zone(Zone.Group.GAME, "Rules");
    private static final Zone TRIGGERS = new Zone(Zone.Group.TICK, "Triggers");

    private final Stage stage;
    private final Reading reading;
    private Inbox inbox;
    private Changing changing;
    private final Trace trace;
    private Triggers triggers;
    private final Runnable tick = this::callTick;

    /**
     * Throws {@link BadInput} if the types or the state do not fit the code.
     *
     * @param layouts those of the components that the simulation holds; empty for a new one
     */
    public Gameplay(Level level, Catalog catalog, Scenario scenario, Sim sim, GameModule module, Fields layouts) {
        StoredComponents.check(sim.levers(), layouts);
        stage = new Stage(level, catalog, scenario, sim);
        stage.bind(level, catalog, scenario, sim, module, layouts);
        reading = new Reading(stage);
        inbox = new Inbox(stage);
        changing = new Changing(stage, inbox);
        trace = new Trace(level.mission(), reading::tick);
        triggers = triggersOn(stage, inbox, changing, trace);
    }

    private static Triggers triggersOn(Stage stage, Inbox inbox, Changing changing, Trace trace) {
        var triggers = new Triggers(
                new Host(stage.level, stage.module, stage.sim, changing, stage, stage.raised, inbox::collect), trace);
        inbox.triggers = triggers;
        return triggers;
    }

    /** For a new match: sets what the level says, and starts the rules and then the triggers. */
    public void start() {
        Placing.all(stage);
        call(rules -> rules.start(changing));
        triggers.start();
    }

    /** Throws {@link BadInput} if the components of an edited level or catalog do not fit the code. */
    public void check(Level level, Catalog catalog) {
        Placing.check(stage.module, stage.level, level, catalog);
    }

    /** Takes in what the simulation has reported, before that is replaced. */
    public void collect() {
        inbox.collect();
    }

    /** After a {@link #rebind} to an edited level; {@code made} are the units that the edit brought in. */
    public void amended(Level before, Set<Long> made) {
        Placing.changed(stage, before, made);
    }

    /** Moves to another level or other code, and perhaps to a simulation that has adopted this one's state. Throws as the constructor does, with nothing changed. */
    @SuppressWarnings("ReferenceEquality")
    public void rebind(Level level, Catalog catalog, Scenario scenario, Sim sim, GameModule module) {
        Sim before = stage.sim;
        stage.bind(level, catalog, scenario, sim, module, layouts());
        trace.setMission(level.mission());
        if (sim != before) {
            inbox = new Inbox(stage);
            changing = new Changing(stage, inbox);
        }
        triggers = triggersOn(stage, inbox, changing, trace);
    }

    public void reloaded() {
        call(rules -> rules.reloaded(changing));
        triggers.settle();
    }

    /** A player's, between two ticks. */
    public void apply(Order order) {
        stage.onOrder.accept(order, true);
        if (order.kind() == Order.Kind.FIRE) {
            triggers.fire(order.target(), order.x() != 0, order.units());
        } else if (order.kind() == Order.Kind.TEST) {
            Shortcuts.apply(order, stage, inbox);
        } else if (order.kind() == Order.Kind.LEAVE) {
            inbox.left(order.player());
        } else if (order.player() != Player.HOSTILE
                && !Shortcuts.namesOne(order, stage.module)
                && stage.stories.admits(order, stage.sim.ticks())) {
            inbox.give(order);
        }
    }

    /** The listener hears each order, and whether it is a player's rather than the rules' own. */
    public void onOrder(BiConsumer<Order, Boolean> listener) {
        stage.onOrder = listener;
    }

    /** After the simulation's. */
    public void tick() {
        stage.stories.advance(stage.sim.ticks());
        inbox.open();
        if (stage.module.has(Rules.class)) {
            try (var _ = RULES.open()) {
                stage.module.run(tick);
            }
        }
        inbox.close();
        try (var _ = TRIGGERS.open()) {
            triggers.tick();
        }
    }

    private void callTick() {
        stage.module.make(Rules.class).tick(changing);
    }

    public void stop() {
        call(rules -> rules.stop(reading).forEach(Log::info));
    }

    /** See {@link Rules#measures}. It changes nothing. */
    public List<Measure> measures(int player) {
        var measures = new ArrayList<Measure>();
        if (stage.module.has(Rules.class)) {
            stage.module.run(() -> stage.module
                    .make(Rules.class)
                    .measures(reading, reading.player(player))
                    .forEach(measure -> measures.add(new Measure(measure.name().strip(), measure.value()))));
        }
        return measures;
    }

    private void call(Consumer<Rules> call) {
        if (stage.module.has(Rules.class)) {
            stage.module.run(() -> call.accept(stage.module.make(Rules.class)));
            inbox.close();
        }
    }

    /** After the simulation has been restored. */
    public void restored() {
        stage.slots.values().forEach(slot -> slot.table().reindex());
        inbox.forget();
        triggers.restored();
        stage.cues.forgetAfter(stage.sim.ticks());
    }

    public GameModule module() {
        return stage.module;
    }

    public World world() {
        return reading;
    }

    public Staging staging(int player) {
        return new Told(stage, player).staging();
    }

    /** A swap of code or types replaces them. */
    public Triggers triggers() {
        return triggers;
    }

    public Trace trace() {
        return trace;
    }

    public Cues cues() {
        return stage.cues;
    }

    /** How each component is stored, which a saved state needs beside it. */
    public Fields layouts() {
        return Migration.layouts(stage.module);
    }

    /** Whether somebody has won or lost, and nobody who has a unit still plays. */
    public boolean isOver() {
        return reading.players().stream().anyMatch(player -> player.outcome() != Player.Outcome.PLAYING)
                && reading.players().stream()
                        .noneMatch(player -> player.outcome() == Player.Outcome.PLAYING
                                && !player.units().isEmpty());
    }

    /** A unit's components by name, with those that it has from its type; none if it has gone. */
    public Fields components(long unit) {
        UnitRef found = stage.unitOf(unit);
        return found.find() < 0
                ? Fields.EMPTY
                : stage.catalog
                        .entry(found.type().name())
                        .orElseThrow()
                        .components()
                        .patched(own(found.key()));
    }

    /** A player's, or for 0 the match's. */
    public Fields playerComponents(int player) {
        return own(player == 0 ? Key.MATCH : new Key(Key.PLAYER, player));
    }

    private Fields own(Key key) {
        Map<String, Object> trees = new LinkedHashMap<>();
        stage.module.components().forEach((name, declared) -> {
            ComponentTable table = stage.slot(declared.type()).table();
            int row = table.rowOf(key);
            if (row >= 0) {
                trees.put(name, FieldWords.read(declared.shape(), table.words(row)));
            }
        });
        return Fields.of(trees);
    }

    public Order orderOf(int player, long[] units, dev.sandtable.api.Order order, boolean queued) {
        return Wire.encode(stage, player, units, order, queued);
    }
}
