package dev.sandtable.level;

import java.util.List;
import java.util.stream.Stream;

/** How the parts of a map match. */
public enum Symmetry {
    NONE(),
    MIRROR_X(Turn.FLIP_X),
    MIRROR_Z(Turn.FLIP_Z),
    MIRROR_DIAGONAL(Turn.FLIP_DIAGONAL),
    MIRROR_ANTIDIAGONAL(Turn.FLIP_ANTIDIAGONAL),
    MIRROR_BOTH(Turn.FLIP_X, Turn.FLIP_Z, Turn.HALF),
    ROTATE_2(Turn.HALF),
    ROTATE_4(Turn.QUARTER, Turn.HALF, Turn.THREE_QUARTERS);

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Turn> turns;

    Symmetry(Turn... others) {
        turns = Stream.concat(Stream.of(Turn.NONE), Stream.of(others)).toList();
    }

    /** One for each part, starting with {@link Turn#NONE}. */
    public List<Turn> turns() {
        return turns;
    }

    /**
     * Who owns the image of a player's entity. Players match in runs as long as there are parts: 1 with 2 and 3 with 4,
     * or 1 to 4 and 5 to 8. Neutral and hostile things stay so.
     */
    public int player(int player, Turn turn) {
        if (player < 1 || player > Player.MOST) {
            return player;
        }
        int seat = (player - 1) % turns.size();
        int step = turns.indexOf(turn);
        return player - seat + (this == ROTATE_4 ? (seat + step) % turns.size() : seat ^ step);
    }
}
