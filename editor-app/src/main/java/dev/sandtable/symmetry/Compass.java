package dev.sandtable.symmetry;

import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Turn;
import java.util.List;
import java.util.stream.Stream;

/** A side or corner of the map. */
public enum Compass {
    WEST(-1, 0),
    EAST(1, 0),
    NORTH(0, -1),
    SOUTH(0, 1),
    NORTH_WEST(-1, -1),
    NORTH_EAST(1, -1),
    SOUTH_WEST(-1, 1),
    SOUTH_EAST(1, 1);

    private final int x;
    private final int z;

    Compass(int x, int z) {
        this.x = x;
        this.z = z;
    }

    /** Those that name one part of a symmetry. Halves are named only by the sides that change places. */
    public static List<Compass> partsOf(Symmetry symmetry) {
        List<Turn> turns = symmetry.turns();
        return Stream.of(values())
                .filter(side -> turns.size() == 2
                        ? side.after(turns.getLast()) == side.after(Turn.HALF)
                        : turns.stream()
                                        .filter(turn -> side.after(turn) == side)
                                        .count()
                                == 1)
                .toList();
    }

    Compass after(Turn turn) {
        return Stream.of(values())
                .filter(side -> side.x == turn.x(x, z, 0) && side.z == turn.z(x, z, 0))
                .findFirst()
                .orElseThrow();
    }

    /** How far this way an offset from the map's middle lies. */
    double along(double east, double south) {
        return east * x + south * z;
    }

    /** Settles ties in {@link #along}. */
    double across(double east, double south) {
        return east * z - south * x;
    }
}
