package dev.sandtable.net.wire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Packs the ids that one player names. Writer and reader each keep one, and change it alike: an id that was named before is a small number, and a
 * set that was named lately is one byte.
 */
final class UnitPacking {
    private static final int RECENT_SETS = 24;
    private static final int EMPTY = RECENT_SETS;
    private static final int GAPS = EMPTY + 1;
    private static final int BITMAP = EMPTY + 2;
    private static final long[] NOBODY = {};

    /** The latest first. */
    private final List<long[]> recent = new ArrayList<>();

    private final Map<Long, Integer> numbers = new HashMap<>();
    private final List<Long> named = new ArrayList<>();

    private long unpackedIds;

    /** How many ids it has read into new arrays, in all. */
    long unpackedIds() {
        return unpackedIds;
    }

    /** About how many bytes of memory it holds. */
    long footprint() {
        long bytes = 96L * named.size();
        for (long[] set : recent) {
            bytes += 8L * set.length;
        }
        return bytes;
    }

    void writeId(ByteLog out, long id) {
        forgetIfFull();
        int number = numbers.getOrDefault(id, -1);
        out.number(number + 1L);
        if (number < 0) {
            out.number(id);
            name(id);
        }
    }

    long readId(Cursor in) {
        forgetIfFull();
        int number = in.upTo(named.size());
        return number > 0 ? named.get(number - 1) : name(in.number());
    }

    void writeSet(ByteLog out, long[] given) {
        if (given.length == 0) {
            out.number(EMPTY);
            return;
        }
        long[] units = sorted(given);
        for (int age = 0; age < recent.size(); age++) {
            if (Arrays.equals(recent.get(age), units)) {
                out.number(age);
                remember(recent.remove(age));
                return;
            }
        }
        forgetIfFull();
        var known = new BitSet();
        Arrays.stream(units).filter(numbers::containsKey).forEach(id -> known.set(numbers.getOrDefault(id, 0)));
        writeKnown(out, known);
        long[] fresh =
                Arrays.stream(units).filter(id -> !numbers.containsKey(id)).toArray();
        out.number(fresh.length);
        for (int i = 0; i < fresh.length; i++) {
            out.number(fresh[i] - (i == 0 ? 0 : fresh[i - 1]));
            name(fresh[i]);
        }
        remember(units);
    }

    long[] readSet(Cursor in) {
        int form = in.upTo(BITMAP);
        if (form == EMPTY) {
            return NOBODY;
        } else if (form < recent.size()) {
            return remember(recent.remove(form));
        } else if (form < EMPTY) {
            throw new Malformed("an order repeats a set of units that was never named");
        }
        forgetIfFull();
        int[] known = form == GAPS ? readGaps(in) : readBitmap(in);
        if (known.length > 0 && known[known.length - 1] >= named.size()) {
            throw new Malformed("an order repeats units that were never named");
        }
        var units = new long[known.length + in.upTo(Math.min(in.left(), OrderPacking.MOST_UNITS - known.length))];
        long id = 0;
        for (int i = 0; i < units.length; i++) {
            if (i < known.length) {
                units[i] = named.get(known[i]);
            } else {
                id += in.number();
                units[i] = name(id);
            }
        }
        unpackedIds += units.length;
        return remember(sorted(units));
    }

    private static void writeKnown(ByteLog out, BitSet known) {
        int first = Math.max(0, known.nextSetBit(0));
        byte[] bitmap = known.get(first, known.length()).toByteArray();
        if (bitmap.length < known.cardinality()) {
            out.number(BITMAP);
            out.number(first);
            out.number(bitmap.length);
            out.append(bitmap);
            return;
        }
        out.number(GAPS);
        out.number(known.cardinality());
        for (int last = -1, next = known.nextSetBit(0); next >= 0; last = next, next = known.nextSetBit(next + 1)) {
            out.number(next - last - 1L);
        }
    }

    private int[] readGaps(Cursor in) {
        var known = new int[in.upTo(Math.min(in.left(), named.size()))];
        for (int i = 0, last = -1; i < known.length; last = known[i++]) {
            known[i] = last + 1 + in.upTo(named.size() - last - 2);
        }
        return known;
    }

    private int[] readBitmap(Cursor in) {
        int first = in.upTo(named.size());
        return BitSet.valueOf(in.bytes(in.upTo(named.size() / Byte.SIZE + 1))).stream()
                .map(bit -> first + bit)
                .toArray();
    }

    private long name(long id) {
        numbers.put(id, named.size());
        named.add(id);
        return id;
    }

    private void forgetIfFull() {
        if (named.size() > OrderPacking.MOST_UNITS) {
            named.clear();
            numbers.clear();
        }
    }

    private long[] remember(long[] units) {
        recent.addFirst(units);
        if (recent.size() > RECENT_SETS) {
            recent.removeLast();
        }
        return units;
    }

    /** The same array if it is in order already, so that orders to one set share it. */
    private static long[] sorted(long[] units) {
        for (int i = 1; i < units.length; i++) {
            if (units[i - 1] >= units[i]) {
                return Arrays.stream(units).sorted().distinct().toArray();
            }
        }
        return units;
    }
}
