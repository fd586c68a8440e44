package dev.sandtable.render;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a tool or a player's input shows over the scene. Positions are metres on the ground; colours are sRGB, as
 * 0xRRGGBB.
 *
 * @param selected entity ids; in a match, the lasting ids of its units
 * @param hovered as {@code selected}, drawn fainter
 * @param grid whether the ground shows its tiles
 * @param names whether start locations and selected entities show their names
 */
public record Overlay(
        @Nullable Brush brush,
        Set<Long> selected,
        Set<Long> hovered,
        List<Ghost> ghosts,
        List<Marker> markers,
        @Nullable Box box,
        boolean grid,
        List<Sketch> sketches,
        @Nullable Tint tint,
        boolean names,
        @Nullable Puppet puppet) {
    public static final Overlay NONE =
            new Overlay(null, Set.of(), Set.of(), List.of(), List.of(), null, false, List.of(), null, false, null);

    /** Two rings that lie on the ground: full strength inside the inner one, and none outside the outer. */
    public record Brush(double x, double z, double innerRadius, double outerRadius, int colour) {}

    /** A translucent preview of a placement; one that is not valid is red. */
    public record Ghost(
            String type, double x, double z, double facing, double scale, int player, boolean valid, double lift) {
        public Ghost(String type, double x, double z, double facing, double scale, int player, boolean valid) {
            this(type, x, z, facing, scale, player, valid, 0);
        }
    }

    /**
     * A ring that closes on the spot of an order.
     *
     * @param age from 0, just given, to 1, gone
     */
    public record Marker(double x, double z, int colour, double age) {}

    /** Two opposite corners, in fractions of the picture from its top left, so that no pixel density matters. */
    public record Box(double x0, double y0, double x1, double y1) {}

    public Overlay {
        selected = Set.copyOf(selected);
        hovered = Set.copyOf(hovered);
        ghosts = List.copyOf(ghosts);
        markers = List.copyOf(markers);
    }

    public Overlay withBrush(@Nullable Brush value) {
        return new Overlay(value, selected, hovered, ghosts, markers, box, grid, sketches, tint, names, puppet);
    }

    public Overlay withSelected(Set<Long> value) {
        return new Overlay(brush, value, hovered, ghosts, markers, box, grid, sketches, tint, names, puppet);
    }

    public Overlay withHovered(Set<Long> value) {
        return new Overlay(brush, selected, value, ghosts, markers, box, grid, sketches, tint, names, puppet);
    }

    public Overlay withGhosts(List<Ghost> value) {
        return new Overlay(brush, selected, hovered, value, markers, box, grid, sketches, tint, names, puppet);
    }

    public Overlay withMarkers(List<Marker> value) {
        return new Overlay(brush, selected, hovered, ghosts, value, box, grid, sketches, tint, names, puppet);
    }

    public Overlay withBox(@Nullable Box value) {
        return new Overlay(brush, selected, hovered, ghosts, markers, value, grid, sketches, tint, names, puppet);
    }

    public Overlay withGrid(boolean value) {
        return new Overlay(brush, selected, hovered, ghosts, markers, box, value, sketches, tint, names, puppet);
    }

    /** Adds to the sketches that it has. */
    public Overlay plus(List<? extends Sketch> more) {
        return new Overlay(
                brush,
                selected,
                hovered,
                ghosts,
                markers,
                box,
                grid,
                Stream.concat(sketches.stream(), more.stream()).toList(),
                tint,
                names,
                puppet);
    }

    /** Adds sketches beneath those that it has. */
    public Overlay under(List<Sketch> more) {
        return new Overlay(brush, selected, hovered, ghosts, markers, box, grid, more, tint, names, puppet)
                .plus(sketches);
    }

    public Overlay withTint(@Nullable Tint value) {
        return new Overlay(brush, selected, hovered, ghosts, markers, box, grid, sketches, value, names, puppet);
    }

    public Overlay withPuppet(Puppet value) {
        return new Overlay(brush, selected, hovered, ghosts, markers, box, grid, sketches, tint, names, value);
    }

    public Overlay withNames() {
        return new Overlay(brush, selected, hovered, ghosts, markers, box, grid, sketches, tint, true, puppet);
    }
}
