package dev.sandtable.diff;

import dev.sandtable.ground.Curve;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Point;
import dev.sandtable.level.Spline;
import dev.sandtable.render.Tint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where a {@link Difference} lies on the map: a colour for each tile whose ground changed, and a mark for each thing. */
public final class Highlight implements Tint {
    /** An entity that changed. It stood at {@code from}; one that was removed is as it was. */
    public record Pin(Mark mark, Entity entity, Point from) {}

    /** The course of a road, river or wall. */
    public record Course(Mark mark, List<Point> points) {}

    public static final int ALPHA = 0xc0000000;
    /** Darkens unchanged ground, so that a change stands out by its lightness too: to some eyes, orange is grass's colour. */
    private static final int DIM = 0x90101418;

    private static final int[] UNCHANGED =
            IntStream.generate(() -> DIM).limit(Chunk.AREA).toArray();
    /** More entities than this colour their tiles instead, which costs the same for any number. */
    private static final int MOST_PINS = 600;

    private final int size;
    private final Map<ChunkAt, int[]> chunks = new HashMap<>();
    private final Set<Mark> legend = EnumSet.noneOf(Mark.class);
    private final List<Pin> pins = new ArrayList<>();
    private final List<Course> courses = new ArrayList<>();
    private ChunkAt lastAt = new ChunkAt(-1, -1);
    private int[] last = {};

    /** For a map of {@code size} tiles a side. Where several layers changed, paint gives way to the others. */
    public Highlight(Difference difference, int size) {
        this.size = size;
        difference.samples().stream()
                .sorted(Comparator.comparing(samples -> samples.kind() != LayerKind.PAINT))
                .forEach(this::colour);
        for (Entities.Change change : difference.entities()) {
            Entity entity = Objects.requireNonNullElse(change.after(), change.before());
            Mark mark = EntityChanges.markOf(change);
            legend.add(mark);
            if (difference.entities().size() <= MOST_PINS) {
                pins.add(new Pin(
                        mark,
                        entity,
                        Objects.requireNonNullElse(change.before(), entity).position()));
            } else {
                colour((int) entity.x(), (int) entity.z(), mark);
            }
        }
        for (SplineChange change : difference.splines()) {
            if (change.mark() == Mark.MOVED) {
                trace(Mark.REMOVED, Objects.requireNonNull(change.before()));
            }
            trace(change.mark(), change.spline());
        }
    }

    /** The marks that it uses, in order. */
    public List<Mark> legend() {
        return List.copyOf(legend);
    }

    public List<Pin> pins() {
        return Collections.unmodifiableList(pins);
    }

    public List<Course> courses() {
        return Collections.unmodifiableList(courses);
    }

    @Override
    public int @Nullable [] chunk(int chunkX, int chunkZ) {
        return Math.min(chunkX, chunkZ) < 0 || Math.max(chunkX, chunkZ) * Chunk.SIDE >= size
                ? null
                : chunks.getOrDefault(new ChunkAt(chunkX, chunkZ), UNCHANGED);
    }

    /** As 0xAARRGGBB; 0 for a tile that did not change. */
    public int tile(int x, int z) {
        return chunk(x >> Chunk.SHIFT, z >> Chunk.SHIFT) instanceof int[] colours && colours[index(x, z)] != DIM
                ? colours[index(x, z)]
                : 0;
    }

    private void trace(Mark mark, Spline spline) {
        legend.add(mark);
        courses.add(new Course(mark, Curve.of(spline, size).points()));
    }

    /** A sample at a corner changes the four tiles that meet there. */
    private void colour(Samples samples) {
        Effect.Reader reader = Effect.reader(samples);
        int perTile = samples.kind().perTile();
        int reach = samples.kind().metres(0) == 0 ? 1 : 0;
        samples.forEach((x, z, before, after) -> {
            Mark mark = reader.of(before, after).mark();
            legend.add(mark);
            for (int row = z / perTile - reach; row <= z / perTile; row++) {
                for (int column = x / perTile - reach; column <= x / perTile; column++) {
                    colour(column, row, mark);
                }
            }
        });
    }

    private void colour(int x, int z, Mark mark) {
        if (x >= 0 && z >= 0 && x < size && z < size) {
            if (lastAt.x() != x >> Chunk.SHIFT || lastAt.z() != z >> Chunk.SHIFT) {
                lastAt = new ChunkAt(x >> Chunk.SHIFT, z >> Chunk.SHIFT);
                last = chunks.computeIfAbsent(lastAt, _ -> UNCHANGED.clone());
            }
            last[index(x, z)] = ALPHA | mark.rgb();
        }
    }

    private static int index(int x, int z) {
        return z % Chunk.SIDE * Chunk.SIDE + x % Chunk.SIDE;
    }
}
