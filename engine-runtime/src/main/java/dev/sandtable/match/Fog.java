package dev.sandtable.match;

import dev.sandtable.sim.Sight;
import dev.sandtable.sim.Sim;
import java.util.concurrent.atomic.AtomicLong;

/** What the watching player knows of the map, on square cells. It is renewed every few ticks. */
public final class Fog {
    public static final int CELL_METRES = Sight.CELL_METRES;

    private static final AtomicLong SERIALS = new AtomicLong();
    private static final int FEWEST_TICKS = 10;
    /** A larger map is renewed less often, to keep to this many cells for each tick. */
    private static final int CELLS_A_TICK = 1 << 15;

    private byte[] cells = {};
    private int across;
    private int player;
    private int tick;
    private int fadeTicks;
    private long serial;

    Fog() {}

    /** The cells along one side of the map; 0 when nothing is hidden. */
    public int across() {
        return across;
    }

    /** Changes whenever the cells may have. */
    public long serial() {
        return serial;
    }

    /** Of a cell, counted row after row. */
    public boolean isExplored(int cell) {
        return cells[cell] != Sight.UNEXPLORED;
    }

    public boolean isVisible(int cell) {
        return cells[cell] == Sight.VISIBLE;
    }

    public boolean hides(float x, float z) {
        return across > 0 && !isVisible(cellAt(x, z));
    }

    public int cellAt(float x, float z) {
        return Math.clamp((int) z / CELL_METRES, 0, across - 1) * across
                + Math.clamp((int) x / CELL_METRES, 0, across - 1);
    }

    /** How far a picture at this tick has faded from the cells before these, from 0 to 1. */
    public float faded(float now) {
        return fadeTicks == 0 ? 1 : Math.clamp((now - tick) / fadeTicks, 0, 1);
    }

    /** A match that is not running shows its tick exactly, with no fade. {@code viewer} is 0 for no fog. */
    void follow(Sim sim, int viewer, boolean running) {
        int side = viewer == 0 ? 0 : sim.sight().across();
        int period = Math.max(FEWEST_TICKS, side * side / CELLS_A_TICK);
        boolean fades = running && viewer == player && sim.ticks() >= tick;
        if (fades && sim.ticks() < tick + period) {
            return;
        }
        resize(side);
        player = viewer;
        tick = sim.ticks();
        fadeTicks = fades ? period : 0;
        serial = SERIALS.incrementAndGet();
        if (viewer != 0) {
            sim.sight().copy(viewer, cells);
        }
    }

    void copy(Fog from) {
        if (serial != from.serial) {
            resize(from.across);
            System.arraycopy(from.cells, 0, cells, 0, across * across);
            tick = from.tick;
            fadeTicks = from.fadeTicks;
            serial = from.serial;
        }
    }

    private void resize(int side) {
        across = side;
        if (cells.length < side * side) {
            cells = new byte[side * side];
        }
    }
}
