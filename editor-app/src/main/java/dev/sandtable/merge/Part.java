package dev.sandtable.merge;

import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Player;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A part of a level that merges as field trees, each under a key.
 *
 * @param name as conflicts spell it
 * @param differing the keys at which two levels may differ
 * @param reader a key's value in a level, or null
 * @param writer puts values in a level, where an empty one removes; throws {@link FieldError} if they do not fit
 */
record Part(
        String name,
        BiFunction<Level, Level, Collection<String>> differing,
        BiFunction<Level, String, @Nullable Object> reader,
        BiFunction<Level, Map<String, Optional<Object>>, Level> writer,
        Rule rule) {
    /** Merges the three values at one key, where null is absent, and adds what clashed. */
    interface Rule {
        @Nullable
        Object merged(
                String key, @Nullable Object base, @Nullable Object ours, @Nullable Object theirs, List<Clash> clashes);
    }

    Part(
            String name,
            BiFunction<Level, Level, Collection<String>> differing,
            BiFunction<Level, String, @Nullable Object> reader,
            BiFunction<Level, Map<String, Optional<Object>>, Level> writer) {
        this(
                name,
                differing,
                reader,
                writer,
                (key, base, ours, theirs, clashes) -> new FieldMerge().into(clashes, key, base, ours, theirs));
    }

    static final String BASE = "baseGround";

    static final List<Part> ALL = List.of(
            new Part("entity", Part::differingEntities, Part::entity, Part::withEntities),
            new Part("spline", Part::differingSplines, Part::spline, Part::withSplines),
            MissionParts.of(Value.Ref.Kind.MARKER),
            MissionParts.of(Value.Ref.Kind.CAMERA),
            MissionParts.of(Value.Ref.Kind.VARIABLE),
            MissionParts.of(Value.Ref.Kind.PHRASE),
            MissionParts.of(Value.Ref.Kind.TRIGGER),
            tree("player", Part::players, Part::withPlayers),
            tree("rules", level -> Fields.of("rules", level.terrain().rules()), Part::withRules),
            tree(
                    "settings",
                    level -> Schema.full(level.settings()),
                    (level, tree) -> level.withSettings(bound(LevelSettings.class, tree))),
            tree("grounds", level -> Fields.of(BASE, level.terrain().grounds().getFirst()), Part::withBase));

    /** Brings their changes into {@code into}, which holds this part as ours does. */
    Level merged(Level base, Level ours, Level theirs, Level into, List<Conflict> conflicts) {
        var clashes = new ArrayList<Clash>();
        var changes = new HashMap<String, Optional<Object>>();
        for (String key : differing.apply(base, theirs)) {
            Object value = rule.merged(
                    key, reader.apply(base, key), reader.apply(ours, key), reader.apply(theirs, key), clashes);
            changes.put(key, Optional.ofNullable(value));
        }
        try {
            Level result = changes.isEmpty() ? into : writer.apply(into, changes);
            List<Conflict.Values> found = clashes.stream()
                    .map(clash -> Conflict.Values.of(name, clash.path(), clash.mine(), clash.theirs()))
                    .toList();
            // Each must be free to go either way.
            for (Conflict.Values conflict : found) {
                settled(result, conflict, Conflict.Side.THEIRS);
            }
            conflicts.addAll(found);
            return result;
        } catch (FieldError _) {
            // Each side fits alone, but not both together.
            Collection<String> keys = differing.apply(ours, theirs);
            conflicts.add(Conflict.Values.of(name, List.of(), read(ours, keys), read(theirs, keys)));
            return into;
        }
    }

    /** Throws {@link FieldError} if that side does not fit the level as it is now. */
    Level settled(Level level, Conflict.Values conflict, Conflict.Side side) {
        Fields next = withSide(level, conflict, side);
        return writer.apply(
                level,
                keys(conflict).stream()
                        .collect(Collectors.toMap(key -> key, key -> Optional.ofNullable(next.get(key)))));
    }

    /** The values at the conflict's keys, with one side in place. */
    Fields withSide(Level level, Conflict.Values conflict, Conflict.Side side) {
        return FieldMerge.set(read(level, keys(conflict)), conflict.path(), conflict.names(), conflict.of(side));
    }

    static Optional<Part> named(String name) {
        return ALL.stream().filter(part -> part.name.equals(name)).findFirst();
    }

    static List<String> keys(Conflict.Values conflict) {
        return conflict.path().isEmpty() ? conflict.names() : conflict.path().subList(0, 1);
    }

    private Fields read(Level level, Collection<String> keys) {
        var values = new TreeMap<String, Object>();
        for (String key : keys) {
            Object value = reader.apply(level, key);
            if (value != null) {
                values.put(key, value);
            }
        }
        return Fields.of(values);
    }

    /** A part that is small enough to be read and written as one tree. */
    private static Part tree(String name, Function<Level, Fields> read, BiFunction<Level, Fields, Level> write) {
        return new Part(
                name,
                (before, after) -> {
                    Fields was = read.apply(before);
                    Fields now = read.apply(after);
                    return Stream.concat(was.asMap().keySet().stream(), now.asMap().keySet().stream())
                            .distinct()
                            .filter(key -> !Objects.equals(was.get(key), now.get(key)))
                            .toList();
                },
                (level, key) -> read.apply(level).get(key),
                (level, changes) -> {
                    Fields tree = read.apply(level);
                    for (var change : new TreeMap<>(changes).entrySet()) {
                        tree = tree.with(change.getKey(), change.getValue().orElse(null));
                    }
                    return write.apply(level, tree);
                });
    }

    private static Collection<String> differingEntities(Level before, Level after) {
        return after.entities().changedSince(before.entities()).stream()
                .map(change -> change.id().toString())
                .toList();
    }

    private static @Nullable Object entity(Level level, String key) {
        Entity entity = level.entities().get(id(key));
        return entity == null ? null : Schema.full(entity);
    }

    private static Level withEntities(Level level, Map<String, Optional<Object>> changes) {
        var put = new ArrayList<Entity>();
        var gone = new ArrayList<EntityId>();
        changes.forEach((key, value) ->
                value.ifPresentOrElse(tree -> put.add(bound(Entity.class, tree)), () -> gone.add(id(key))));
        Entities entities = level.entities().without(gone).with(put);
        limit(entities.size(), Entities.MOST, "entities");
        return level.withEntities(entities);
    }

    private static Collection<String> differingSplines(Level before, Level after) {
        Set<Spline> was = Set.copyOf(before.terrain().splines());
        Set<Spline> now = Set.copyOf(after.terrain().splines());
        return Stream.concat(was.stream(), now.stream())
                .filter(spline -> !was.contains(spline) || !now.contains(spline))
                .map(spline -> spline.id().toString())
                .distinct()
                .toList();
    }

    private static @Nullable Object spline(Level level, String key) {
        EntityId id = id(key);
        return level.terrain().splines().stream()
                .filter(spline -> spline.id().equals(id))
                .findFirst()
                .map(Schema::full)
                .orElse(null);
    }

    private static Level withSplines(Level level, Map<String, Optional<Object>> changes) {
        var splines = new HashMap<EntityId, Spline>();
        level.terrain().splines().forEach(spline -> splines.put(spline.id(), spline));
        changes.forEach((key, value) -> {
            splines.remove(id(key));
            value.map(tree -> bound(Spline.class, tree)).ifPresent(spline -> {
                limit(spline.points().size(), Spline.MOST_POINTS, "points");
                if (spline.points().size() < 2) {
                    throw new FieldError(List.of("points"), "would be fewer than 2", "Choose the other side");
                }
                splines.put(spline.id(), spline);
            });
        });
        limit(splines.size(), Terrain.MAX_SPLINES, "splines");
        return level.withTerrain(level.terrain().withSplines(List.copyOf(splines.values())));
    }

    private static Fields players(Level level) {
        Fields tree = Fields.EMPTY;
        for (int number = 1; number <= level.players().size(); number++) {
            tree = tree.with(Integer.toString(number), level.player(number));
        }
        return tree;
    }

    private static Level withPlayers(Level level, Fields tree) {
        var players = new ArrayList<Player>();
        for (int number = 1; number <= tree.asMap().size(); number++) {
            Object player = tree.get(Integer.toString(number));
            if (player == null) {
                throw new FieldError(List.of("player " + number), "would be missing", "Add that player first");
            }
            players.add(bound(Player.class, player));
        }
        limit(players.size(), Player.MOST, "players");
        return level.withPlayers(players);
    }

    private static Level withRules(Level level, Fields tree) {
        List<?> rules = tree.get("rules") instanceof List<?> items ? items : List.of();
        limit(rules.size(), PaintRule.MOST, "rules");
        return level.withTerrain(level.terrain()
                .withRules(
                        rules.stream().map(rule -> bound(PaintRule.class, rule)).toList()));
    }

    private static Level withBase(Level level, Fields tree) {
        return tree.get(BASE) instanceof String name ? level.withTerrain(Grounds.based(level.terrain(), name)) : level;
    }

    private static void limit(int count, int most, String things) {
        if (count > most) {
            throw new FieldError(List.of(things), "would be more than " + most, "Delete some first");
        }
    }

    static EntityId id(String key) {
        try {
            return EntityId.parse(key);
        } catch (IllegalArgumentException _) {
            throw new FieldError(List.of(key), "is not an id", "Delete the conflict's line from the level's file");
        }
    }

    private static <R extends Record> R bound(Class<R> type, @Nullable Object tree) {
        return Schema.of(type).bind(tree instanceof Fields fields ? fields : Fields.EMPTY);
    }
}
