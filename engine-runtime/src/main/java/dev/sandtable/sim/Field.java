package dev.sandtable.sim;

import dev.sandtable.catalog.Travel;
import dev.sandtable.core.Fixed;
import dev.sandtable.level.Area;
import dev.sandtable.nav.Footprint;
import dev.sandtable.nav.NavGrid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The map as it now is, with its edits and standing buildings: where each kind of unit can go. A cache of the state. */
final class Field {
    final int side;
    final byte[] soil;

    private final @Nullable NavGrid[] grids = new NavGrid[Travel.values().length];

    /** {@code soil} is kept and changed. */
    Field(Scenario scenario, byte[] soil, List<Footprint> buildings) {
        side = scenario.side();
        this.soil = soil;
        List<Footprint> blocked =
                Stream.concat(scenario.props().stream(), buildings.stream()).toList();
        for (Travel travel : Travel.values()) {
            int[] sizes = scenario.types().stream()
                    .filter(type -> type.travel() == travel)
                    .mapToInt(Stats::size)
                    .distinct()
                    .toArray();
            if (travel == Travel.GROUND || sizes.length > 0) {
                var closed = new BitSet(soil.length);
                for (int tile = 0; tile < soil.length; tile++) {
                    if (Soil.isClosed(soil[tile], travel)) {
                        closed.set(tile);
                    }
                }
                var grid = new NavGrid(side, closed, travel == Travel.AIR ? List.of() : blocked);
                Arrays.stream(sizes).forEach(grid::prepare);
                grids[travel.ordinal()] = grid;
            }
        }
    }

    NavGrid grid(Stats type) {
        return grid(type.travel());
    }

    NavGrid grid(Travel travel) {
        return Objects.requireNonNull(grids[travel.ordinal()]);
    }

    /** The cliff level at a place. */
    int level(int x, int z) {
        return Soil.level(
                soil[Math.clamp(z >> Fixed.BITS, 0, side - 1) * side + Math.clamp(x >> Fixed.BITS, 0, side - 1)]);
    }

    void setBlocked(Footprint footprint, boolean blocked) {
        for (int travel = 0; travel < Travel.AIR.ordinal(); travel++) {
            NavGrid grid = grids[travel];
            if (grid != null && blocked) {
                grid.block(footprint);
            } else if (grid != null) {
                grid.free(footprint);
            }
        }
    }

    /** After the soil of an area has changed. */
    void repair(Area area) {
        for (Travel travel : Travel.values()) {
            NavGrid grid = grids[travel.ordinal()];
            if (grid != null) {
                grid.setClosed(
                        area.x(), area.z(), area.width(), area.depth(), tile -> Soil.isClosed(soil[tile], travel));
            }
        }
    }
}
