package dev.sandtable.sim;

import dev.sandtable.catalog.Travel;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Area;
import dev.sandtable.level.Cliff;
import dev.sandtable.level.MatchSettings;
import dev.sandtable.level.Player;
import dev.sandtable.nav.Footprint;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * What each team sees, on cells of 2 m. It counts the viewpoints that see each cell, and casts shadows only when one
 * comes or goes; units of a team that stand in one cell and see alike share a viewpoint, so the inside of an army costs
 * nothing. All but what has been explored is a cache of the units' {@code sightCell}.
 */
public final class Sight {
    public static final int CELL_METRES = 2;

    // What a team knows of a cell.
    public static final byte UNEXPLORED = 0;
    public static final byte EXPLORED = 1;
    public static final byte VISIBLE = 2;

    private static final int FOLLOW_TICKS = 16;
    private static final int SHIFT = Fixed.BITS + 1;
    private static final int ABOVE_ALL = 60;

    // A viewpoint holds these above its cell.
    private static final int TEAM_SHIFT = 32;
    private static final int RADIUS_SHIFT = 40;
    private static final int OWN_SHIFT = 48;
    private static final long FLIES = 1L << 62;

    private final Units units;
    private final Field field;
    private final int[] teams;
    private final int[] alliedTeams;
    private final int[] explored;
    private final MatchSettings.FogOfWar fog;
    private final boolean clear;
    private final int across;
    private final Variants variants;
    private final byte[] heights;
    private final BitSet ramps = new BitSet();
    private final char[] screens;
    private final char[][] counts = new char[Player.HOSTILE + 1][0];
    private final LongMap viewpoints;
    private final Shadowcaster caster;

    Sight(Scenario scenario, State state, Diplomacy diplomacy, Field field, List<Footprint> buildings) {
        this.field = field;
        units = state.units;
        explored = state.explored.bits;
        teams = diplomacy.teams;
        alliedTeams = diplomacy.alliedTeams;
        fog = scenario.settings().fogOfWar();
        clear = fog == MatchSettings.FogOfWar.NONE;
        across = across(scenario.side());
        variants = state.variants;
        heights = new byte[across * across];
        screens = new char[heights.length];
        viewpoints = new LongMap(scenario.settings().unitCap());
        caster = new Shadowcaster(across, heights, explored);
        Stream.concat(scenario.screens().stream(), buildings.stream()).forEach(footprint -> count(footprint, 1));
        measure(new Area(0, 0, field.side, field.side));
    }

    static int exploredWords(int side) {
        return Player.HOSTILE * wordsEach(across(side));
    }

    private static int across(int side) {
        return Math.ceilDiv(side, CELL_METRES);
    }

    private static int wordsEach(int across) {
        return Math.ceilDiv(across * across, Integer.SIZE);
    }

    /** The part of a viewpoint that depends on the type. */
    static long eye(Stats type) {
        long own = type.site().blocksSight() ? (type.extent() >> SHIFT) + 1 : 0;
        long radius = Math.min(Math.ceilDiv(type.sight() + type.extent(), 1 << SHIFT), 255);
        return radius << RADIUS_SHIFT | own << OWN_SHIFT | (type.flies() ? FLIES : 0);
    }

    /** The cells along one side of the map. */
    public int across() {
        return across;
    }

    /** Whether a player's team now sees a place, given in {@code Fixed} metres. */
    public boolean sees(int player, int x, int z) {
        char[] seen = counts[teams[player]];
        return clear || (seen.length > 0 && seen[cell(x, z)] != 0);
    }

    /** The same, of a body. A building may hide its own middle, so its sides count too. */
    public boolean sees(int player, Stats.Site site, int x, int z) {
        if (sees(player, x, z)) {
            return true;
        }
        int reach = Math.min(site.halfWidth(), site.halfDepth());
        for (int around = 0; reach > 0 && around < 9; around++) {
            if (sees(player, x + (around % 3 - 1) * reach, z + (around / 3 - 1) * reach)) {
                return true;
            }
        }
        return false;
    }

    public boolean hasExplored(int player, int x, int z) {
        int cell = cell(x, z);
        return fog != MatchSettings.FogOfWar.UNEXPLORED
                || (teams[player] != 0 && (explored[firstWord(teams[player]) + cell / Integer.SIZE] >> cell & 1) != 0);
    }

    /** Fills the start of {@code cells}, row after row, with what a player's team knows of each. */
    public void copy(int player, byte[] cells) {
        char[] seen = counts[teams[player]];
        byte least = clear ? VISIBLE : fog == MatchSettings.FogOfWar.EXPLORED ? EXPLORED : UNEXPLORED;
        Arrays.fill(cells, 0, heights.length, least);
        for (int word = 0, first = firstWord(teams[player]); !clear && first >= 0 && word < wordsEach(across); word++) {
            for (int bits = explored[first + word]; bits != 0; bits &= bits - 1) {
                int cell = word * Integer.SIZE + Integer.numberOfTrailingZeros(bits);
                cells[cell] = seen.length > 0 && seen[cell] != 0 ? VISIBLE : EXPLORED;
            }
        }
    }

    /** It casts into arrays of its own, so it explores nothing. */
    BitSet seenBy(int[] rows) {
        var seen = new int[wordsEach(across)];
        var apart = new Shadowcaster(across, heights, seen);
        apart.aim(new char[heights.length], 0, 0);
        Arrays.stream(rows)
                .mapToLong(row -> variants.eyes[units.variant[row]]
                        | (units.sightCell[row] == 0 ? cell(units.x[row], units.z[row]) : units.sightCell[row] - 1L))
                .distinct()
                .forEach(viewpoint -> cast(apart, viewpoint));
        var cells = new BitSet();
        for (int word = 0; word < seen.length; word++) {
            for (int bits = seen[word]; bits != 0; bits &= bits - 1) {
                cells.set(word * Integer.SIZE + Integer.numberOfTrailingZeros(bits));
            }
        }
        return cells;
    }

    /** Drops every viewpoint, for a restore. */
    void forget() {
        viewpoints.clear();
        for (char[] seen : counts) {
            Arrays.fill(seen, (char) 0);
        }
    }

    /** Counts every unit, when none is counted. */
    void recount() {
        for (int row = 0; row < units.count; row++) {
            share(row, 1);
        }
    }

    /** After the teams have changed from {@code before}: each knows all the ground that its allies did. */
    void regroup(int[] before) {
        int[] known = explored.clone();
        Arrays.fill(explored, 0);
        for (int team = 1; team <= Arrays.stream(teams).max().orElseThrow(); team++) {
            for (int ally = 1; ally < teams.length; ally++) {
                for (int word = 0; (alliedTeams[team] >> teams[ally] & 1) != 0 && word < wordsEach(across); word++) {
                    explored[firstWord(team) + word] |= known[firstWord(before[ally]) + word];
                }
            }
        }
    }

    /** Counts runs of cells in or out of the sight of a player's allies, by 1 or -1; or by 0 only explores them. */
    void show(int player, int[] runs, int change) {
        for (int bits = clear ? 0 : alliedTeams[teams[player]] & ~1; bits != 0; bits &= bits - 1) {
            aim(Integer.numberOfTrailingZeros(bits), change);
            for (int at = 0; at < runs.length; at += 2) {
                for (int cell = runs[at]; cell < runs[at] + runs[at + 1]; cell++) {
                    caster.mark(cell);
                }
            }
        }
    }

    /** Moves the viewpoints of the units whose turn it is. */
    void follow(World world) {
        for (int block = 0; block < units.count; block += World.BLOCK) {
            int end = world.isDue(block, FOLLOW_TICKS) ? Math.min(block + World.BLOCK, units.count) : block;
            for (int row = block; row < end; row++) {
                if (units.sightCell[row] != 0 && units.sightCell[row] != 1 + cell(units.x[row], units.z[row])) {
                    open(row);
                }
            }
        }
    }

    /** Lets a unit see from where it stands. */
    void open(int row) {
        if (!clear && teams[units.player[row]] != 0) {
            close(row);
            units.sightCell[row] = 1 + cell(units.x[row], units.z[row]);
            share(row, 1);
        }
    }

    void close(int row) {
        share(row, -1);
        units.sightCell[row] = 0;
    }

    /** A building that blocks sight comes, by 1, or goes, by -1. */
    void screen(Footprint footprint, int change) {
        count(footprint, change);
        repair(footprint.bounds());
    }

    /** After the soil or the screens of an area of tiles have changed. */
    void repair(Area area) {
        long[] near = viewpoints
                .keys()
                .filter(viewpoint -> {
                    int reach = (radius(viewpoint) + 2) * CELL_METRES;
                    int x = (int) viewpoint % across * CELL_METRES;
                    int z = (int) viewpoint / across * CELL_METRES;
                    return x + reach >= area.x()
                            && x - reach <= area.right()
                            && z + reach >= area.z()
                            && z - reach <= area.bottom();
                })
                .toArray();
        for (long viewpoint : near) {
            cast(viewpoint, -1);
        }
        measure(area);
        for (long viewpoint : near) {
            cast(viewpoint, 1);
        }
    }

    private void share(int row, int change) {
        for (int bits = units.sightCell[row] == 0 ? 0 : alliedTeams[teams[units.player[row]]];
                bits != 0;
                bits &= bits - 1) {
            long viewpoint = variants.eyes[units.variant[row]]
                    | (long) Integer.numberOfTrailingZeros(bits) << TEAM_SHIFT
                    | (units.sightCell[row] - 1L);
            int sharing = viewpoints.get(viewpoint);
            viewpoints.put(viewpoint, sharing + change);
            if (sharing == 0 || sharing + change == 0) {
                cast(viewpoint, change);
            }
        }
    }

    private void aim(int team, int change) {
        if (counts[team].length == 0) {
            counts[team] = new char[heights.length];
        }
        caster.aim(counts[team], firstWord(team), change);
    }

    private void cast(long viewpoint, int change) {
        aim((int) (viewpoint >> TEAM_SHIFT) & 255, change);
        cast(caster, viewpoint);
    }

    private void cast(Shadowcaster with, long viewpoint) {
        int cell = (int) viewpoint;
        int x = cell % across;
        int z = cell / across;
        with.cast(
                x,
                z,
                (viewpoint & FLIES) != 0 ? ABOVE_ALL : heights[cell] / 2,
                radius(viewpoint),
                (int) (viewpoint >> OWN_SHIFT) & 0xfff);
        // From a ramp it sees those near enough to strike it, though they stand higher.
        for (int near = ramps.get(cell) ? 0 : 9; near < 9; near++) {
            with.mark(Math.clamp(z + near / 3 - 1L, 0, across - 1) * across
                    + Math.clamp(x + near % 3 - 1L, 0, across - 1));
        }
    }

    private static int radius(long viewpoint) {
        return (int) (viewpoint >> RADIUS_SHIFT) & 255;
    }

    private int firstWord(int team) {
        return (team - 1) * wordsEach(across);
    }

    private int cell(int x, int z) {
        return line(z) * across + line(x);
    }

    /** Buildings often stand on the edge between two cells. They take the one nearer the middle, as their mirror images do. */
    private int line(int coordinate) {
        int inwards = coordinate > field.side * Fixed.HALF ? coordinate - 1 : coordinate;
        return Math.max(0, Math.min(inwards >> SHIFT, across - 1));
    }

    private void count(Footprint footprint, int change) {
        Area bounds = footprint.bounds();
        for (int z = Math.max(0, bounds.z()); z < Math.min(field.side, bounds.bottom()); z++) {
            for (int x = Math.max(0, bounds.x()); x < Math.min(field.side, bounds.right()); x++) {
                int cell = z / CELL_METRES * across + x / CELL_METRES;
                screens[cell] = (char) (screens[cell] + (footprint.covers(x, z) ? change : 0));
            }
        }
    }

    /** A cell is as high as its highest tile that can be stood on, or else as its lowest, so a cliff shows from below. */
    private void measure(Area area) {
        for (int z = Math.max(0, area.z()) / CELL_METRES; z < Math.min(across, across(area.bottom())); z++) {
            for (int x = Math.max(0, area.x()) / CELL_METRES; x < Math.min(across, across(area.right())); x++) {
                int highest = -1;
                int lowest = Cliff.LEVELS;
                boolean ramp = false;
                for (int tile = 0; tile < 4; tile++) {
                    int soil = field.soil[
                            Math.min(2 * z + (tile >> 1), field.side - 1) * field.side
                                    + Math.min(2 * x + (tile & 1), field.side - 1)];
                    highest = Soil.isClosed(soil, Travel.GROUND) ? highest : Math.max(highest, Soil.level(soil));
                    lowest = Math.min(lowest, Soil.level(soil));
                    ramp |= Soil.isRamp(soil);
                }
                int cell = z * across + x;
                heights[cell] = (byte) (2 * Math.max(highest, lowest) + Math.min(screens[cell], 1));
                if (ramp || ramps.get(cell)) {
                    ramps.set(cell, ramp);
                }
            }
        }
    }
}
