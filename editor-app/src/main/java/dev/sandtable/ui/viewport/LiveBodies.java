package dev.sandtable.ui.viewport;

import dev.sandtable.client.UnitPicker;
import dev.sandtable.edit.State;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.MatchViews;
import dev.sandtable.render.Camera;
import dev.sandtable.render.Overlay;
import dev.sandtable.ui.model.LiveEditing;
import dev.sandtable.ui.model.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The level's units and buildings where a running match has them, for the tools to pick and move. */
final class LiveBodies {
    private static final int MOST_GHOSTS = 200;
    private static final double SAME_METRES = 0.25;

    private final Session session;
    private final MatchViews views;
    private final Sieve props;

    LiveBodies(Session session, MatchViews views) {
        this.session = session;
        this.views = views;
        props = new Sieve((settings, entity) -> settings.editable(entity) && !isBody(entity));
    }

    /** With only what is picked where the level has it. */
    Level propsOf(Level level) {
        return props.of(level);
    }

    Optional<EntityId> at(Camera.Ray ray, double pictureHeight) {
        try (MatchView view = views.acquire()) {
            return entities(
                            view.units,
                            IntStream.of(picker().at(view.units, ray, pictureHeight))
                                    .filter(row -> row >= 0))
                    .stream()
                    .findFirst();
        }
    }

    List<EntityId> within(Camera camera, double aspect, Overlay.Box box) {
        try (MatchView view = views.acquire()) {
            return entities(view.units, picker().within(view.units, camera, aspect, box));
        }
    }

    /** Where those of them that live now stand. */
    Map<EntityId, Point> places(Set<EntityId> ids) {
        var places = new HashMap<EntityId, Point>();
        try (MatchView view = views.acquire()) {
            MatchView.Units units = view.units;
            for (int row = 0; row < units.count; row++) {
                if (units.health[row] > 0 && ids.contains(new EntityId(units.id[row]))) {
                    places.put(new EntityId(units.id[row]), new Point(units.x[row], units.z[row]));
                }
            }
        }
        return places;
    }

    /** Shows where the level has the selected, if they stand elsewhere or are being dragged. */
    Overlay withGhosts(Overlay overlay) {
        State state = session.state().getValue();
        if (state.selection().isEmpty() || state.selection().size() > MOST_GHOSTS) {
            return overlay;
        }
        Map<EntityId, Point> places = places(state.selection());
        var ghosts = new ArrayList<>(overlay.ghosts());
        for (EntityId id : state.selection()) {
            if (state.shown().level().entities().get(id) instanceof Entity placed
                    && isBody(placed)
                    && !(places.get(id) instanceof Point now
                            && now.distanceTo(placed.position()) < SAME_METRES
                            && placed.equals(state.document().level().entities().get(id)))) {
                ghosts.add(new Overlay.Ghost(
                        placed.type(),
                        placed.x(),
                        placed.z(),
                        placed.facing(),
                        placed.scale(),
                        placed.player(),
                        true,
                        placed.lift()));
            }
        }
        return overlay.withGhosts(ghosts);
    }

    private boolean isBody(Entity entity) {
        return LiveEditing.isBody(session.document().catalog(), entity);
    }

    private UnitPicker picker() {
        return new UnitPicker(Ground.of(views.era().level()));
    }

    /** A unit that the match made has none. */
    private List<EntityId> entities(MatchView.Units units, IntStream rows) {
        Level level = session.document().level();
        return rows.mapToObj(row -> new EntityId(units.id[row]))
                .filter(id -> level.entities().get(id) instanceof Entity entity
                        && level.settings().editable(entity))
                .toList();
    }
}
