package dev.sandtable.game;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import java.util.Objects;
import java.util.Set;

/** Gives units, players and the match the components that the level sets. */
final class Placing {
    private Placing() {}

    static void all(Stage stage) {
        stage.players.forEach(player -> player(stage, player.number(), Fields.EMPTY));
        match(stage, Fields.EMPTY);
        stage.scenario.spawns().forEach(spawn -> unit(stage, spawn.id(), Fields.EMPTY));
    }

    /** Only those that an edit has changed, and all of those of the units that it {@code made}. */
    static void changed(Stage stage, Level before, Set<Long> made) {
        for (var player : stage.players) {
            int number = player.number();
            var was = before.player(number);
            player(
                    stage,
                    number,
                    Standings.takesPart(before, number) ? TypeEntry.componentsIn(was.rest()) : Fields.EMPTY);
            var control = stage.level.player(number).control();
            if (control != was.control()) {
                stage.standings.set(number, dev.sandtable.api.Player.Control.valueOf(control.name()));
            }
        }
        match(stage, TypeEntry.componentsIn(before.settings().match().rest()));
        made.stream().sorted().forEach(id -> unit(stage, id, Fields.EMPTY));
        for (Entities.Change change : stage.level.entities().changedSince(before.entities())) {
            long id = change.id().value();
            if (change.before() instanceof Entity was
                    && !made.contains(id)
                    && stage.unitOf(id).isAlive()) {
                unit(stage, id, TypeEntry.componentsIn(was.rest()));
            }
        }
    }

    /** Throws {@link BadInput} for a component of a type or of the level that does not fit the code. */
    static void check(GameModule module, Level before, Level level, Catalog catalog) {
        catalog.entries().forEach(type -> Components.words(module, type.components(), "the type " + type.name()));
        level.players()
                .forEach(player -> Components.words(module, TypeEntry.componentsIn(player.rest()), player.name()));
        Components.words(module, TypeEntry.componentsIn(level.settings().match().rest()), "the level's settings");
        for (Entities.Change change : level.entities().changedSince(before.entities())) {
            if (change.after() instanceof Entity entity) {
                Components.words(module, inherited(catalog, entity), ownerOf(entity));
            }
        }
    }

    private static void player(Stage stage, int number, Fields was) {
        Fields own = TypeEntry.componentsIn(stage.level.player(number).rest());
        place(stage, new Key(Key.PLAYER, number), was, own, own, "player " + number);
    }

    private static void match(Stage stage, Fields was) {
        Fields own = TypeEntry.componentsIn(stage.level.settings().match().rest());
        place(stage, Key.MATCH, was, own, own, "the level's settings");
    }

    private static void unit(Stage stage, long id, Fields was) {
        if (stage.level.entities().get(new EntityId(id)) instanceof Entity entity) {
            Fields own = TypeEntry.componentsIn(entity.rest());
            if (!own.isEmpty() || !was.isEmpty()) {
                place(stage, new Key(Key.UNIT, id), was, own, inherited(stage.catalog, entity), ownerOf(entity));
            }
        }
    }

    private static String ownerOf(Entity entity) {
        return "the " + entity.type() + " " + entity.id();
    }

    private static Fields inherited(Catalog catalog, Entity entity) {
        Fields own = TypeEntry.componentsIn(entity.rest());
        Fields all = catalog.entry(entity.type())
                .map(TypeEntry::components)
                .orElse(Fields.EMPTY)
                .patched(own);
        for (String name : all.asMap().keySet()) {
            all = own.get(name) == null ? all.with(name, null) : all;
        }
        return all;
    }

    /** {@code whole} is {@code own} with what it takes from its type. */
    private static void place(Stage stage, Key key, Fields was, Fields own, Fields whole, String owner) {
        Components.words(stage.module, whole, owner).forEach((name, words) -> {
            if (!Objects.equals(was.get(name), own.get(name))) {
                stage.slot(Objects.requireNonNull(stage.module.components().get(name))
                                .type())
                        .table()
                        .set(key, words);
            }
        });
        stage.module.components().forEach((name, declared) -> {
            if (was.get(name) != null && own.get(name) == null) {
                stage.slot(declared.type()).table().remove(key);
            }
        });
    }
}
