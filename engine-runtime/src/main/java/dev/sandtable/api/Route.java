package dev.sandtable.api;

import java.util.List;

/** A row of stops that a designer drew. */
public interface Route {
    String name();

    List<Vec> stops();

    /** Whether the last stop leads back to the first. */
    boolean isClosed();
}
