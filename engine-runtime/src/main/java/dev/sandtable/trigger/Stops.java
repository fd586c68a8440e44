package dev.sandtable.trigger;

import dev.sandtable.api.Route;
import dev.sandtable.api.Vec;
import dev.sandtable.level.Marker;
import java.util.List;

/** A route of the level. */
record Stops(Marker marker) implements Route {
    @Override
    public String name() {
        return marker.name();
    }

    @Override
    public List<Vec> stops() {
        return marker.points().stream()
                .map(point -> new Vec(point.x(), point.z()))
                .toList();
    }

    @Override
    public boolean isClosed() {
        return marker.closed();
    }
}
