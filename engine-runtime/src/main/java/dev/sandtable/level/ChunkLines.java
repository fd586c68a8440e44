package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers the chunks of one level's text into layers, and notes those that are damaged. */
final class ChunkLines {
    static final int MOST_DAMAGED = 10_000;

    /** Texts up to this long are plain chunks, which a large map repeats by the thousand. */
    private static final int SHARED_LENGTH = 64;

    private static final Pattern AFTER_ANY_WORD = Pattern.compile("\\d+\\s+\\d+\\s+\\S+");

    /** Only the line's number is known unless there is a {@code place}, and only a sound line has {@code samples}. */
    record Parsed(@Nullable Place place, int @Nullable [] samples) {}

    record Place(LayerKind kind, int x, int z) {}

    private record Text(LayerKind kind, String body) {}

    private final Terrain flat;
    private final List<Layer.Draft> drafts;
    private final Map<Place, Integer> linesTaken = new HashMap<>();
    private final Map<Text, Optional<int[]>> shared = new ConcurrentHashMap<>();
    private final List<Damage> damage = new ArrayList<>();
    private final AtomicLong bytesLeft;

    /** Refuses a level whose chunks need more than {@code memoryBytes}. */
    ChunkLines(Terrain flat, long memoryBytes) {
        this.flat = flat;
        drafts = flat.layers().stream().map(Layer::draft).toList();
        bytesLeft = new AtomicLong(memoryBytes);
    }

    static Optional<LayerKind> kindOf(Line line) {
        return Arrays.stream(LayerKind.values())
                .filter(kind -> kind.word().equals(line.head()))
                .findFirst();
    }

    /** Any thread. Empty for a line that does not look like a chunk's. */
    Optional<Parsed> parse(Line line) {
        if (!(kindOf(line).orElse(null) instanceof LayerKind kind)) {
            return Optional.of(new Parsed(null, null))
                    .filter(_ -> AFTER_ANY_WORD.matcher(line.body()).matches());
        }
        Line column = line.rest();
        Line row = column.rest();
        int last = flat.layer(kind).chunks() - 1;
        Place place;
        try {
            place = new Place(kind, column.whole("the column", 0, last), row.whole("the row", 0, last));
        } catch (BadInput _) {
            return Optional.of(new Parsed(null, null));
        }
        var text = new Text(kind, row.body());
        // A draft blanks what lies past the edge in place, so the last chunks need samples of their own.
        Optional<int[]> samples = text.body.length() <= SHARED_LENGTH && place.x < last && place.z < last
                ? shared.computeIfAbsent(text, _ -> decode(text, line))
                : decode(text, line);
        return Optional.of(new Parsed(place, samples.orElse(null)));
    }

    private Optional<int[]> decode(Text text, Line line) {
        reserve(line);
        return ChunkText.decode(text.body).filter(samples -> allowed(text.kind, samples));
    }

    /** Counts one more chunk against the memory. */
    void reserve(Line line) {
        if (bytesLeft.addAndGet(-Chunk.AREA * Integer.BYTES) < 0) {
            throw line.refusal(
                    "its terrain needs more than half of the memory that Java may use",
                    "Open it on a machine with more memory");
        }
    }

    private boolean allowed(LayerKind kind, int[] samples) {
        int grounds = flat.grounds().size();
        for (int i = 0; i < samples.length; i++) {
            if ((i == 0 || samples[i] != samples[i - 1]) && !kind.allows(samples[i], grounds)) {
                return false;
            }
        }
        return true;
    }

    /** In the file's order. Of two sound lines for one chunk, the first stands. */
    void take(Parsed chunk, Line line) {
        if (!(chunk.place instanceof Place place)) {
            note(line, "a terrain chunk's layer, column or row is damaged", Optional.empty());
        } else if (chunk.samples == null) {
            note(line, place, "is damaged");
        } else if (linesTaken.putIfAbsent(place, line.number()) instanceof Integer first) {
            note(line, place, "is already given on line " + first);
        } else {
            drafts.get(place.kind.ordinal()).put(place.x, place.z, chunk.samples);
        }
    }

    /** Whether this is the rest of a damaged chunk's line, which a stray line end has cut off. */
    boolean isTornFromDamage(Line line) {
        return line.body().isEmpty() && !damage.isEmpty() && damage.getLast().line() == line.number() - 1;
    }

    private void note(Line line, Place place, String fault) {
        int side = Chunk.SIDE / place.kind.perTile();
        int x = Math.min(place.x * side, flat.size() - 1);
        int z = Math.min(place.z * side, flat.size() - 1);
        var tiles = new Area(x, z, Math.min(side, flat.size() - x), Math.min(side, flat.size() - z));
        note(
                line,
                "the " + place.kind.word() + " chunk at x " + x + " to " + (x + tiles.width()) + ", z " + z + " to "
                        + (z + tiles.depth()) + " " + fault,
                Optional.of(tiles));
    }

    private void note(Line line, String what, Optional<Area> tiles) {
        if (damage.size() == MOST_DAMAGED) {
            throw line.refusal(
                    "more than " + MOST_DAMAGED + " terrain chunks are damaged",
                    "Restore the file from version control");
        }
        damage.add(new Damage(line.file(), line.number(), what, tiles));
    }

    List<Layer> layers() {
        return drafts.stream().map(Layer.Draft::finish).toList();
    }

    List<Damage> damage() {
        return List.copyOf(damage);
    }
}
