package dev.sandtable.api;

import java.util.List;

/** A rectangle, circle or polygon that a designer drew. */
public interface Region {
    String name();

    /** Its edge is part of it. */
    boolean contains(Vec place);

    /** The middle of the box round it. */
    Vec centre();

    /** 0 unless it is a circle. */
    double radius();

    /** Its corners in order; for a circle, those of the box round it. */
    List<Vec> outline();
}
