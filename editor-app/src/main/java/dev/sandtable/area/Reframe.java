package dev.sandtable.area;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Area;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.Variable;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts a map into a frame of another size or place. Everything moves along, and what falls outside is cut off.
 *
 * @param dx how far east everything moves, in tiles, as {@code dz} is how far south
 */
public record Reframe(int size, int dx, int dz) {
    /** The part of a map that stays in place as its size changes. */
    public enum Anchor {
        NORTH_WEST,
        NORTH,
        NORTH_EAST,
        WEST,
        CENTRE,
        EAST,
        SOUTH_WEST,
        SOUTH,
        SOUTH_EAST
    }

    /** What is cut off. */
    public record Loss(int tiles, int entities, int starts, int splines, boolean symmetry) {
        /** As one or two sentences. */
        public String words() {
            String things = Stream.of(
                            count(tiles, "tile", "tiles"),
                            count(entities - starts, "entity", "entities"),
                            count(starts, "start location", "start locations"),
                            count(splines, "spline", "splines"))
                    .flatMap(Optional::stream)
                    .collect(Collectors.joining(", "));
            return (tiles == 0 ? "Nothing is cut off." : "Cut off: " + things + ".")
                    + (symmetry ? " Symmetry is turned off, as the middle moves." : "");
        }

        private static Optional<String> count(int count, String one, String many) {
            return count == 0
                    ? Optional.empty()
                    : Optional.of(String.format(Locale.UK, "%,d %s", count, count == 1 ? one : many));
        }
    }

    /** Beyond the old edge, the ground comes back to mid height over this many metres. */
    private static final int APRON = 24;

    public static Reframe anchored(int before, int size, Anchor anchor, int dx, int dz) {
        return new Reframe(
                size,
                (size - before) * (anchor.ordinal() % 3) / 2 + dx,
                (size - before) * (anchor.ordinal() / 3) / 2 + dz);
    }

    /** The smallest frame round an area, kept on the map. */
    public static Reframe around(Area area, int before) {
        int size = Math.max(Terrain.MIN_SIZE, Math.max(area.width(), area.depth()));
        return new Reframe(
                size,
                -Math.clamp(area.x() - (size - area.width()) / 2L, 0, before - size),
                -Math.clamp(area.z() - (size - area.depth()) / 2L, 0, before - size));
    }

    /** Makes all but an area scenery. */
    public static Level bounded(Level level, Area playable) {
        Fields border = Schema.full(level.settings().border())
                .with("west", playable.x())
                .with("north", playable.z())
                .with("east", level.size() - playable.right())
                .with("south", level.size() - playable.bottom());
        return level.withSettings(level.settings().with("border", border));
    }

    /** Throws {@link BadInput} if nothing of the map would be left. */
    public Loss loss(Level level) {
        requireOverlap(level);
        List<Entity> lost = level.entities().stream()
                .filter(entity -> !keeps(entity.position()))
                .toList();
        return new Loss(
                level.size() * level.size() - overlap(level.size(), dx) * overlap(level.size(), dz),
                lost.size(),
                (int) lost.stream()
                        .filter(entity -> entity.type().equals(Entity.START))
                        .count(),
                (int) level.terrain().splines().stream()
                        .filter(spline -> !keeps(spline))
                        .count(),
                !keepsSymmetry(level));
    }

    /** Throws {@link BadInput} if nothing of the map would be left. */
    public Level of(Level level) {
        requireOverlap(level);
        Terrain old = level.terrain();
        var terrain = new Terrain(
                Arrays.stream(LayerKind.values())
                        .map(kind -> layer(kind, old.layer(kind)))
                        .toList(),
                old.grounds(),
                old.rules(),
                old.splines().stream()
                        .filter(this::keeps)
                        .map(spline -> spline.through(spline.points().stream()
                                .map(point -> moved(point, dx, dz))
                                .toList()))
                        .toList());
        Entities entities = Entities.EMPTY.with(level.entities().stream()
                .filter(entity -> keeps(entity.position()))
                .map(entity -> {
                    Point at = moved(entity.position(), dx, dz);
                    return entity.movedTo(at.x(), at.z());
                })
                .toList());
        return new Level(
                terrain,
                entities,
                level.players(),
                settings(level),
                mission(level.mission()),
                new MovedConflicts(this).of(level));
    }

    /** Nothing of a mission is cut off, as triggers name it. */
    private Mission mission(Mission mission) {
        return mission.with(Arrays.stream(Value.Ref.Kind.values())
                .flatMap(kind -> mission.all(kind).stream())
                .map(this::moved)
                .toList());
    }

    private Mission.Item moved(Mission.Item item) {
        return switch (item) {
            case Marker marker ->
                marker.with(
                        "points",
                        marker.points().stream()
                                .map(point -> moved(point, dx, dz))
                                .toList());
            case CameraPath path ->
                path.with(
                        "keys",
                        path.keys().stream()
                                .map(key -> Schema.full(key)
                                        .with("x", moved(key.x(), dx))
                                        .with("z", moved(key.z(), dz)))
                                .toList());
            case Variable variable ->
                variable.initial() instanceof Value value ? variable.startingAt(moved(value)) : variable;
            case Trigger trigger -> trigger.mapValues(this::moved);
            case Phrase phrase -> phrase;
        };
    }

    private Value moved(Value value) {
        return value instanceof Value.At at ? new Value.At(moved(at.x(), dx), moved(at.z(), dz)) : value;
    }

    /** Adds in decimal where it can, so that the way back gives the first numbers again. */
    static Point moved(Point point, int dx, int dz) {
        return new Point(moved(point.x(), dx), moved(point.z(), dz));
    }

    private static double moved(double metres, int by) {
        return Point.toMillimetre(metres) == metres ? Point.toMillimetre(metres + by) : metres + by;
    }

    private void requireOverlap(Level level) {
        if (overlap(level.size(), dx) * overlap(level.size(), dz) == 0) {
            throw new BadInput("", "the whole map would be cut off", "Shift it less far");
        }
    }

    private int overlap(int before, int by) {
        return Math.max(0, Math.min(size, before + by) - Math.max(0, by));
    }

    private boolean keeps(Point point) {
        return new Area(-dx, -dz, size, size).holds(point.x(), point.z());
    }

    private boolean keeps(Spline spline) {
        return spline.points().stream().anyMatch(this::keeps);
    }

    /** Whether the old middle is still on every axis. */
    private boolean keepsSymmetry(Level level) {
        int x = 2 * dx + level.size() - size;
        int z = 2 * dz + level.size() - size;
        return level.settings().symmetry().turns().stream()
                .allMatch(turn -> turn.x(x, z, 0) == x && turn.z(x, z, 0) == z);
    }

    private LevelSettings settings(Level level) {
        LevelSettings settings = level.settings();
        LevelSettings.Border border = settings.border();
        int growth = size - level.size();
        int west = width(border.west(), dx);
        int north = width(border.north(), dz);
        int east = width(border.east(), growth - dx);
        int south = width(border.south(), growth - dz);
        boolean room = west + east < size && north + south < size;
        return settings.with("camera", view(settings.camera()))
                .with(
                        "bookmarks",
                        settings.bookmarks().stream()
                                .map(mark -> Schema.full(mark).with("view", view(mark.view())))
                                .toList())
                .with(
                        "border",
                        room
                                ? Schema.full(border)
                                        .with("west", west)
                                        .with("north", north)
                                        .with("east", east)
                                        .with("south", south)
                                : Fields.EMPTY)
                .with("symmetry", keepsSymmetry(level) ? settings.symmetry() : Symmetry.NONE);
    }

    /** A side with no border gains none. */
    private static int width(int before, int growth) {
        return before == 0 ? 0 : Math.max(0, before + growth);
    }

    private Fields view(LevelSettings.StartCamera camera) {
        Point at = moved(new Point(camera.x(), camera.z()), dx, dz);
        return Schema.full(camera).with("x", Math.clamp(at.x(), 0, size)).with("z", Math.clamp(at.z(), 0, size));
    }

    /** Visits only the chunks that something edited lands in. */
    private Layer layer(LayerKind kind, Layer old) {
        Layer blank = Layer.filled(kind.side(size), kind.blank());
        int apron = kind == LayerKind.HEIGHT || kind == LayerKind.WATER ? APRON : 0;
        int byX = dx * kind.perTile();
        int byZ = dz * kind.perTile();
        var reached = new HashSet<ChunkAt>();
        for (ChunkAt edited : old.changedSince(Layer.filled(old.side(), kind.blank()))) {
            int left = edited.x() * Chunk.SIDE + byX - apron;
            int top = edited.z() * Chunk.SIDE + byZ - apron;
            int reach = Chunk.SIDE - 1 + 2 * apron;
            for (int z = Math.max(0, top >> Chunk.SHIFT);
                    z <= Math.min(blank.chunks() - 1, (top + reach) >> Chunk.SHIFT);
                    z++) {
                for (int x = Math.max(0, left >> Chunk.SHIFT);
                        x <= Math.min(blank.chunks() - 1, (left + reach) >> Chunk.SHIFT);
                        x++) {
                    reached.add(new ChunkAt(x, z));
                }
            }
        }
        Layer.Draft draft = blank.draft();
        for (ChunkAt chunk : reached) {
            draft.put(
                    chunk.x(),
                    chunk.z(),
                    chunk(kind, old, chunk.x() * Chunk.SIDE - byX, chunk.z() * Chunk.SIDE - byZ, apron));
        }
        return draft.finish();
    }

    private static int[] chunk(LayerKind kind, Layer old, int left, int top, int apron) {
        var samples = new int[Chunk.AREA];
        old.read(left, top, Chunk.SIDE, Chunk.SIDE, samples);
        if (Math.min(left, top) >= 0 && Math.max(left, top) + Chunk.SIDE <= old.side()) {
            return samples;
        }
        for (int i = 0; i < Chunk.AREA; i++) {
            int x = left + i % Chunk.SIDE;
            int z = top + i / Chunk.SIDE;
            int beyond = Math.max(Math.max(-x, -z), Math.max(x, z) - old.side() + 1);
            if (beyond > apron) {
                samples[i] = kind.blank();
            } else if (beyond > 0 && kind == LayerKind.HEIGHT) {
                double t = 1 - (double) beyond / apron;
                samples[i] = kind.blank() + (int) Math.rint((samples[i] - kind.blank()) * t * t * (3 - 2 * t));
            }
        }
        return samples;
    }
}
