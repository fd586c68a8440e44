package dev.sandtable.merge;

import dev.sandtable.area.Reframe;
import dev.sandtable.level.Area;
import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Patch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out how a map was resized or shifted, which its file does not record. */
final class MapShift {
    /** Terrain is compared at up to this many places a side. */
    private static final int PROBES = 96;

    private MapShift() {}

    /** The frame that best explains {@code side}. */
    static Reframe between(Level base, Level side) {
        var still = new Reframe(side.size(), 0, 0);
        LevelSettings.StartCamera was = base.settings().camera();
        LevelSettings.StartCamera now = side.settings().camera();
        Optional<Reframe> camera = shift(side, now.x() - was.x(), now.z() - was.z());
        if (base.size() == side.size() && camera.orElse(still).equals(still)) {
            return still;
        }
        Map<Reframe, Long> votes = side.entities().stream()
                .flatMap(entity -> Stream.ofNullable(base.entities().get(entity.id()))
                        .flatMap(old -> shift(side, entity.x() - old.x(), entity.z() - old.z()).stream()))
                .collect(Collectors.groupingBy(frame -> frame, LinkedHashMap::new, Collectors.counting()));
        var candidates = new ArrayList<Reframe>();
        if (base.size() == side.size()) {
            candidates.add(still);
            camera.ifPresent(candidates::add);
        } else {
            camera.ifPresent(candidates::add);
            votes.entrySet().stream()
                    .max(Map.Entry.comparingByValue())
                    .ifPresent(most -> candidates.add(most.getKey()));
            for (Reframe.Anchor anchor : Reframe.Anchor.values()) {
                candidates.add(Reframe.anchored(base.size(), side.size(), anchor, 0, 0));
            }
        }
        return candidates.stream()
                .filter(frame -> overlaps(base, frame))
                .map(frame -> Map.entry(frame, votes.getOrDefault(frame, 0L) + likeness(base, side, frame)))
                .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
                .orElseThrow()
                .getKey();
    }

    /** Whether the frame would cut off something that {@code side} changed. */
    static boolean cuts(Reframe frame, Level base, Level side) {
        var kept = new Area(-frame.dx(), -frame.dz(), frame.size(), frame.size());
        Patch patch = Patch.between(base, side);
        return patch.entities().stream()
                        .flatMap(change -> Stream.ofNullable(change.after()))
                        .anyMatch(entity -> !kept.holds(entity.x(), entity.z()))
                || side.terrain().splines().stream()
                        .anyMatch(spline ->
                                spline.points().stream().noneMatch(point -> kept.holds(point.x(), point.z()))
                                        && !base.terrain().splines().contains(spline))
                || Stream.of(LayerKind.values())
                        .anyMatch(kind -> patch.chunks(kind).stream()
                                .anyMatch(at -> cuts(
                                        kept,
                                        kind,
                                        at,
                                        base.terrain().layer(kind),
                                        side.terrain().layer(kind))));
    }

    static boolean overlaps(Level level, Reframe frame) {
        return Math.max(frame.dx(), frame.dz()) < frame.size() && Math.min(frame.dx(), frame.dz()) > -level.size();
    }

    static Level moved(Level level, Reframe frame) {
        return frame.equals(new Reframe(level.size(), 0, 0)) ? level : frame.of(level);
    }

    private static boolean cuts(Area kept, LayerKind kind, ChunkAt at, Layer was, Layer now) {
        return IntStream.range(0, Chunk.AREA).anyMatch(i -> {
            int x = at.x() * Chunk.SIDE + i % Chunk.SIDE;
            int z = at.z() * Chunk.SIDE + i / Chunk.SIDE;
            return was.chunk(at.x(), at.z()).get(i) != now.chunk(at.x(), at.z()).get(i)
                    && !kept.holds(kind.metres(x), kind.metres(z));
        });
    }

    private static Optional<Reframe> shift(Level side, double dx, double dz) {
        return Math.abs(dx - Math.rint(dx)) + Math.abs(dz - Math.rint(dz)) < 1e-6
                ? Optional.of(new Reframe(side.size(), (int) Math.rint(dx), (int) Math.rint(dz)))
                : Optional.empty();
    }

    /** How many of the base's edited samples, of those probed, lie where the frame would put them. */
    private static long likeness(Level base, Level side, Reframe frame) {
        long alike = 0;
        for (LayerKind kind : LayerKind.values()) {
            Layer was = base.terrain().layer(kind);
            Layer now = side.terrain().layer(kind);
            List<ChunkAt> edited = was.changedSince(Layer.filled(was.side(), kind.blank()));
            long count = (long) edited.size() * Chunk.AREA;
            for (long probe = 0; probe < count; probe += (count / (PROBES * PROBES)) | 1) {
                ChunkAt at = edited.get((int) (probe / Chunk.AREA));
                int i = (int) (probe % Chunk.AREA);
                int x = at.x() * Chunk.SIDE + i % Chunk.SIDE + frame.dx() * kind.perTile();
                int z = at.z() * Chunk.SIDE + i / Chunk.SIDE + frame.dz() * kind.perTile();
                int sample = was.chunk(at.x(), at.z()).get(i);
                if (sample != kind.blank()
                        && Math.min(x, z) >= 0
                        && Math.max(x, z) < now.side()
                        && now.get(x, z) == sample) {
                    alike++;
                }
            }
        }
        return alike;
    }
}
