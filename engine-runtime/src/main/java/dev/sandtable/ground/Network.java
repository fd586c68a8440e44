package dev.sandtable.ground;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Paint;
import dev.sandtable.level.Spline;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All of a level's splines, and what follows from them alone: their paint and props. Any thread. */
final class Network {
    /** How much of a ground type lies on each paint sample of one height chunk, in rows. */
    static final class Coat {
        static final int SIDE = Chunk.SIDE * Paint.SAMPLES_PER_TILE;
        final String ground;
        final byte[] coverage = new byte[SIDE * SIDE];

        private Coat(String ground) {
            this.ground = ground;
        }
    }

    private record Standing(Entities all, Map<Track, List<Entity>> byTrack) {}

    private record Key(int size, List<Spline> splines) {}

    private static final Memo<Key, Network> RECENT = new Memo<>(4);
    private static final Comparator<Section> UNDER_FIRST = Comparator.comparing(
                    (Section section) -> section.kind() != Spline.Kind.WALL)
            .thenComparing(Section::kind)
            .thenComparing(Section::ground);
    static final Network NONE = new Network(new Key(0, List.of()));

    private final int size;
    private final Map<Spline, Track> tracks = new LinkedHashMap<>();
    private final Map<ChunkAt, List<Track>> reaching = new HashMap<>();
    private final BitSet reached = new BitSet();
    private final Map<ChunkAt, List<Coat>> coats = new ConcurrentHashMap<>();
    private final Map<ChunkAt, List<Stretch>> stretches = new ConcurrentHashMap<>();
    private volatile @Nullable Standing standing;

    private Network(Key key) {
        size = key.size;
        List<Network> others =
                RECENT.remembered().stream().filter(other -> other.size == size).toList();
        for (Spline spline : key.splines) {
            Track track = others.reversed().stream()
                    .map(other -> other.tracks.get(spline))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseGet(() -> new Track(spline, size));
            tracks.put(spline, track);
            for (ChunkAt chunk : track.chunks()) {
                reaching.computeIfAbsent(chunk, _ -> new ArrayList<>()).add(track);
                reached.set(index(chunk.x(), chunk.z()));
            }
        }
    }

    static Network of(Terrain terrain) {
        var key = new Key(terrain.size(), terrain.splines());
        return key.splines.isEmpty() ? NONE : RECENT.get(key, () -> new Network(key));
    }

    /** A number for each height chunk. */
    int index(int chunkX, int chunkZ) {
        return chunkZ * (size / Chunk.SIDE + 1) + chunkX;
    }

    boolean reaches(int chunkX, int chunkZ) {
        return reached.get(index(chunkX, chunkZ));
    }

    List<Track> tracks(ChunkAt chunk) {
        return reaching.getOrDefault(chunk, List.of());
    }

    /** In the order of {@link #tracks}. */
    List<Stretch> stretches(ChunkAt chunk) {
        return reaches(chunk.x(), chunk.z())
                ? stretches.computeIfAbsent(
                        chunk,
                        _ -> tracks(chunk).stream()
                                .map(track -> track.stretch(chunk))
                                .toList())
                : List.of();
    }

    boolean covers(double metresX, double metresZ) {
        int x = Curve.millimetres(metresX) - Curve.middle(size);
        int z = Curve.millimetres(metresZ) - Curve.middle(size);
        return stretches(new ChunkAt(Track.chunk(x, size), Track.chunk(z, size))).stream()
                .anyMatch(
                        stretch -> stretch.distanceTo(x, z) <= stretch.section().half());
    }

    /** The height chunks of the splines that only one of the two has. */
    Set<ChunkAt> redrawnSince(Network before) {
        var chunks = new HashSet<ChunkAt>();
        if (!equals(before)) {
            var both = new HashSet<>(tracks.values());
            both.retainAll(new HashSet<>(before.tracks.values()));
            Stream.concat(tracks.values().stream(), before.tracks.values().stream())
                    .filter(track -> !both.contains(track))
                    .forEach(track -> chunks.addAll(track.chunks()));
        }
        return chunks;
    }

    /** From the bottom up. Splines of one kind and ground make one coat, so that their ids cannot show. */
    List<Coat> coats(ChunkAt chunk) {
        return reaches(chunk.x(), chunk.z()) ? coats.computeIfAbsent(chunk, this::paint) : List.of();
    }

    private List<Coat> paint(ChunkAt chunk) {
        int spacing = Curve.METRE / Paint.SAMPLES_PER_TILE;
        int left = chunk.x() * Coat.SIDE * spacing + spacing / 2 - Curve.middle(size);
        int top = chunk.z() * Coat.SIDE * spacing + spacing / 2 - Curve.middle(size);
        var laid = new TreeMap<Section, Coat>(UNDER_FIRST);
        for (Stretch stretch : stretches(chunk)) {
            Section section = stretch.section();
            if (!section.ground().isEmpty()) {
                byte[] coverage = laid.computeIfAbsent(section, _ -> new Coat(section.ground())).coverage;
                int[] distances = stretch.distances(left, top, spacing, Coat.SIDE);
                for (int i = 0; i < distances.length; i++) {
                    if (distances[i] < section.reach()) {
                        int here = section.coverage(
                                distances[i],
                                left + (long) (i % Coat.SIDE) * spacing,
                                top + (long) (i / Coat.SIDE) * spacing);
                        coverage[i] = (byte) Math.max(coverage[i] & 255, here);
                    }
                }
            }
        }
        return List.copyOf(laid.values());
    }

    synchronized Entities props() {
        Standing known = standing;
        if (known == null) {
            known = standAfter(RECENT.remembered().reversed().stream()
                    .filter(other -> other.size == size && other.standing != null)
                    .findFirst()
                    .orElse(NONE));
            standing = known;
        }
        return known.all;
    }

    /** Starts from another version's props, so that the work, and the difference between the two, follow the change. */
    private Standing standAfter(Network before) {
        Standing old = Objects.requireNonNullElse(before.standing, new Standing(Entities.EMPTY, Map.of()));
        Set<ChunkAt> redrawn = redrawnSince(before);
        var byTrack = new HashMap<Track, List<Entity>>();
        var gone = new HashMap<>(old.byTrack);
        var added = new ArrayList<Entity>();
        for (Track track : tracks.values()) {
            if (gone.containsKey(track) && track.props().stream().noneMatch(prop -> redrawn.contains(chunkOf(prop)))) {
                byTrack.put(track, gone.remove(track));
            } else {
                List<Entity> props = track.props().stream()
                        .filter(prop -> stands(prop, track))
                        .toList();
                byTrack.put(track, props);
                added.addAll(props);
            }
        }
        return new Standing(
                old.all
                        .without(gone.values().stream()
                                .flatMap(List::stream)
                                .map(Entity::id)
                                .toList())
                        .with(added),
                byTrack);
    }

    /** The length in metres of a piece of wall that joins its neighbours; 0 for any other prop. */
    double pieceLength(Entity prop) {
        int x = Curve.millimetres(prop.x()) - Curve.middle(size);
        int z = Curve.millimetres(prop.z()) - Curve.middle(size);
        ChunkAt chunk = chunkOf(prop);
        return tracks(chunk).stream()
                .filter(track -> track.spline.kind() == Spline.Kind.WALL
                        && track.spline.variety() == 0
                        && track.spline.prop().equals(prop.type())
                        && track.stretch(chunk).distanceTo(x, z) < track.section.reach())
                .mapToDouble(track -> track.spline.spacing() * prop.scale())
                .max()
                .orElse(0);
    }

    private ChunkAt chunkOf(Entity prop) {
        return new ChunkAt(
                Math.clamp((long) prop.x(), 0, size) >> Chunk.SHIFT,
                Math.clamp((long) prop.z(), 0, size) >> Chunk.SHIFT);
    }

    /** No prop stands off the map or on a road or river, which leaves junctions open and gives walls their gateways. */
    private boolean stands(Entity prop, Track owner) {
        if (Math.min(prop.x(), prop.z()) < 0 || Math.max(prop.x(), prop.z()) > size) {
            return false;
        }
        int x = Curve.millimetres(prop.x()) - Curve.middle(size);
        int z = Curve.millimetres(prop.z()) - Curve.middle(size);
        int room = Math.min(Curve.millimetres(owner.spline.spacing()) / 2, 2 * Curve.METRE);
        ChunkAt chunk = chunkOf(prop);
        List<Stretch> near = stretches(chunk);
        for (int i = 0; i < near.size(); i++) {
            Section section = near.get(i).section();
            boolean ashore = section.isRiver() && owner.spline.kind() != Spline.Kind.WALL;
            int margin = tracks(chunk).get(i).equals(owner) ? -Curve.METRE / 4 : room + (ashore ? Curve.METRE : 0);
            if (section.kind() != Spline.Kind.WALL && near.get(i).distanceTo(x, z) < section.half() + margin) {
                return false;
            }
        }
        return true;
    }
}
