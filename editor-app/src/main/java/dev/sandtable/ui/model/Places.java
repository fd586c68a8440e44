package dev.sandtable.ui.model;

import dev.sandtable.edit.mission.RegionVerbs;
import dev.sandtable.level.CameraPath;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Marker;
import java.util.Optional;
import javafx.beans.property.Property;

/** Keeps the inspector's subject and the choices of the Regions and Cameras tools in step. */
public final class Places {
    private Places() {}

    static void link(Session session) {
        Toolbox tools = session.tools();
        Property<Subject> subject = session.subject();
        tools.regions.selected.listen(id -> {
            if (id.isPresent()) {
                subject.setValue(new Subject.Place(id.get()));
            } else if (marker(session).isPresent()) {
                subject.setValue(new Subject.Selection());
            }
        });
        Runnable showPath = () -> tools.cameras
                .chosen(session.document().level())
                .map(CameraPath::id)
                .filter(_ -> tools.kind.get() == ToolKind.CAMERAS)
                .ifPresent(id -> subject.setValue(new Subject.Place(id)));
        tools.cameras.path.listen(id -> id.ifPresent(path -> subject.setValue(new Subject.Place(path))));
        tools.cameras.key.listen(_ -> showPath.run());
        tools.kind.subscribe((_, _) -> {
            tools.cameras.preview.set(Optional.empty());
            showPath.run();
        });
        session.commanding().subscribe((_, _) -> tools.cameras.preview.set(Optional.empty()));
        subject.subscribe((_, next) -> {
            if (next instanceof Subject.Place(EntityId id)
                    && session.document().level().mission().camera(id) != null) {
                tools.cameras.path.set(Optional.of(id));
            }
            if (!tools.regions.selected.get().map(Subject.Place::new).equals(Optional.of(next))) {
                tools.regions.selected.set(marker(session).map(Marker::id));
            }
        });
    }

    /** The region, point or route that the inspector shows. */
    public static Optional<Marker> marker(Session session) {
        return session.subject().getValue() instanceof Subject.Place(EntityId id)
                ? Optional.ofNullable(session.document().level().mission().marker(id))
                : Optional.empty();
    }

    /** Selects the copy. */
    public static void duplicate(Session session, Marker marker) {
        EntityId id = EntityId.random();
        session.run(
                new RegionVerbs.Duplicate(marker.id().toString(), id),
                _ -> session.tools().regions.selected.set(Optional.of(id)));
    }

    public static void delete(Session session, Marker marker) {
        session.run(
                new RegionVerbs.Delete(marker.id().toString()),
                _ -> session.tools().regions.selected.set(Optional.empty()));
    }
}
