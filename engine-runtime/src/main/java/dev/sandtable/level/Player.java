package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Rest;
import java.util.List;

/** A side in a level. Players count from 1; 0 is {@link #NEUTRAL}, which neither attacks nor is attacked. */
public record Player(
        @Doc("As the editor and the game show it.") String name,
        @Doc("Marks this player's units and buildings.") Colour colour,

        @Doc("Players of one team do not fight each other.") @Range(min = 0, max = MOST)
        int team,

        @Doc(
                "Who gives its orders. The game's rules play the weak, normal and strong. One that is closed is left out, with all that it owns.")
        @Default("human")
        Control control,

        @Rest Fields rest) {
    /** Who plays a side. */
    public enum Control {
        HUMAN,
        NOBODY,
        WEAK,
        NORMAL,
        STRONG,
        CLOSED
    }

    /** One that a person plays. */
    public Player(String name, Colour colour, int team, Fields rest) {
        this(name, colour, team, Control.HUMAN, rest);
    }

    public Player controlledBy(Control next) {
        return new Player(name, colour, team, next, rest);
    }

    public static final int MOST = 8;
    /** The number of the side that nobody plays and that fights everyone. */
    public static final int HOSTILE = MOST + 1;

    static final Player CREEPS = new Player("Hostile", new Colour(0x4a3b3b), 0, Fields.EMPTY);
    public static final Player NEUTRAL = new Player("Neutral", new Colour(0xb8b2a6), 0, Fields.EMPTY);

    private static final List<String> NAMES =
            List.of("Blue", "Red", "Green", "Yellow", "Purple", "Orange", "Teal", "Pink");
    private static final int[] COLOURS = {0x2f74e0, 0xdb3a34, 0x3fa34d, 0xf2c230, 0x573299, 0xe4781d, 0x20d3d9, 0xd666a4
    };

    /** The usual name and colour of a player from 1 to {@link #MOST}, on a team of its own. */
    public static Player numbered(int number) {
        return new Player(NAMES.get(number - 1), new Colour(COLOURS[number - 1]), number, Fields.EMPTY);
    }
}
