package dev.sandtable.symmetry;

import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Marker;
import dev.sandtable.level.Markers;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Point;
import dev.sandtable.level.Turn;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The regions, points and routes of a level that has just been edited. */
record MarkerThings(Level edited) implements Things<Marker> {
    @Override
    public EntityId id(Marker marker) {
        return marker.id();
    }

    @Override
    public @Nullable Marker find(Level level, EntityId id) {
        return level.mission().marker(id);
    }

    @Override
    public Marker withId(Marker marker, EntityId id) {
        return marker.with("id", id);
    }

    /** Every version of a marker has images of one name, so that a renaming does not reach its twins. */
    @Override
    public Marker image(Marker marker, Turn turn) {
        return new Marker(
                marker.id().derived(-1 - turn.ordinal()),
                Objects.requireNonNullElse(find(edited, marker.id()), marker).name(),
                marker.shape(),
                Markers.tidied(
                        marker.shape(),
                        marker.points().stream()
                                .map(point -> turn.of(point, edited.size(), edited.size()))
                                .toList()),
                marker.radius(),
                marker.closed(),
                marker.colour(),
                marker.rest());
    }

    @Override
    public List<Marker> like(Level level, Marker marker) {
        return level.mission().markers().stream()
                .filter(other -> coincide(marker, other))
                .toList();
    }

    @Override
    public boolean coincide(Marker one, Marker other) {
        return one.shape() == other.shape()
                && one.radius() == other.radius()
                && one.points().size() == other.points().size()
                && one.points().stream()
                        .allMatch(point -> other.points().stream()
                                .anyMatch(match -> point.distanceTo(match) <= EntityThings.NEAR));
    }

    @Override
    public Point middle(Marker marker) {
        return Markers.middle(marker);
    }

    @Override
    public Marker matched(Marker twin, Marker image) {
        return new Marker(
                twin.id(),
                twin.name(),
                image.shape(),
                image.points(),
                image.radius(),
                image.closed(),
                twin.colour(),
                twin.rest());
    }

    /** A new twin gets a name of its own. */
    @Override
    public Level with(Level level, Collection<Marker> put, Collection<EntityId> removed) {
        Mission mission = level.mission().without(removed);
        for (Marker marker : put) {
            Mission now = mission;
            mission = now.with(
                    now.marker(marker.id()) != null
                            ? marker
                            : marker.with("name", Markers.freeName(marker.name(), name -> now.marker(name) != null)));
        }
        return level.withMission(mission);
    }
}
