package dev.sandtable.survey;

import java.util.List;

/** What the ground can be coloured by. */
public enum Chart {
    NONE("Shows the map as it is."),
    WALKABLE(
            "Where the chosen unit can stand, and what keeps it out.",
            Shade.OPEN,
            Shade.NARROW,
            Shade.ROUGH,
            Shade.DEEP,
            Shade.COVERED,
            Shade.PAINTED_OPEN,
            Shade.PAINTED_CLOSED,
            Shade.BORDER),
    BUILDABLE(
            "Where buildings can stand.",
            Shade.OPEN,
            Shade.WALK_ONLY,
            Shade.ROUGH,
            Shade.DEEP,
            Shade.COVERED,
            Shade.PAINTED_OPEN,
            Shade.PAINTED_CLOSED,
            Shade.BORDER),
    SLOPE(
            "How steep the ground is. Buildings need 20° or less, and units 40° or a ramp.",
            Shade.FLAT,
            Shade.GENTLE,
            Shade.SLOPING,
            Shade.HARD,
            Shade.SHEER),
    REACH(
            "Ground that the chosen unit could stand on but cannot walk to from the start locations.",
            Shade.FROM_ALL,
            Shade.FROM_SOME,
            Shade.UNREACHABLE,
            Shade.CLOSED),
    RANGES("How far the selected units and buildings shoot, or all if no armed one is selected.");

    private final String about;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Shade> legend;

    Chart(String about, Shade... legend) {
        this.about = about;
        this.legend = List.of(legend);
    }

    public String about() {
        return about;
    }

    /** Empty for one that does not colour the ground. */
    public List<Shade> legend() {
        return legend;
    }

    public Chart next() {
        return values()[(ordinal() + 1) % values().length];
    }
}
