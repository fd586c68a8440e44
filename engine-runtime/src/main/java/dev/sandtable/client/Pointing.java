package dev.sandtable.client;

import dev.sandtable.ground.Ground;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.MatchViews;
import dev.sandtable.render.Overlay;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where the pointer is, and what of a match is under it or in a box. */
final class Pointing {
    /** A unit or building under the pointer. */
    record Spot(long id, int type, int player, boolean building, double x, double z) {}

    private static final Overlay.Box SCREEN = new Overlay.Box(0, 0, 1, 1);

    private final MatchViews views;
    private final CameraRig rig;
    private UnitPicker picker;
    private double x = -1;
    private double y = -1;
    private boolean covered;
    private dev.sandtable.level.@Nullable Point onMinimap;

    Pointing(Level level, MatchViews views, CameraRig rig) {
        this.views = views;
        this.rig = rig;
        picker = new UnitPicker(Ground.of(level));
    }

    void setLevel(Level level) {
        picker = new UnitPicker(Ground.of(level));
    }

    void moveTo(double pixelX, double pixelY) {
        x = pixelX;
        y = pixelY;
    }

    /** While it is covered, the pointer is over no unit, and over no ground but a place on the minimap. */
    void cover(boolean solid, dev.sandtable.level.@Nullable Point place) {
        covered = solid;
        onMinimap = place;
    }

    Optional<dev.sandtable.level.Point> ground() {
        return covered || x < 0
                ? Optional.ofNullable(onMinimap)
                : rig.pick(x, y).map(hit -> new dev.sandtable.level.Point(hit.x(), hit.z()));
    }

    Overlay.Box boxFrom(double pixelX, double pixelY) {
        return new Overlay.Box(pixelX / rig.width(), pixelY / rig.height(), x / rig.width(), y / rig.height());
    }

    @Nullable
    Spot spot() {
        if (covered || x < 0) {
            return null;
        }
        try (MatchView view = views.acquire()) {
            MatchView.Units units = view.units;
            int row = picker.at(units, rig.camera().ray(x, y, rig.width(), rig.height()), rig.height());
            return row < 0
                    ? null
                    : new Spot(
                            units.id[row],
                            units.type[row],
                            units.player[row],
                            units.building[row],
                            units.x[row],
                            units.z[row]);
        }
    }

    /** Buildings count only in a box that holds no unit. */
    Set<Long> ownedWithin(int player, Overlay.Box box) {
        try (MatchView view = views.acquire()) {
            MatchView.Units units = view.units;
            int[] rows = within(units, player, box).toArray();
            Set<Long> mobile = Selection.ids(units, Arrays.stream(rows).filter(row -> !units.building[row]));
            return mobile.isEmpty() ? Selection.ids(units, Arrays.stream(rows)) : mobile;
        }
    }

    /** It and all on the screen of its type and owner. */
    Set<Long> alike(Spot spot) {
        try (MatchView view = views.acquire()) {
            MatchView.Units units = view.units;
            List<String> names = view.typeNames();
            var found = new HashSet<>(Selection.ids(
                    units,
                    within(units, spot.player, SCREEN)
                            .filter(row -> names.get(units.type[row]).equals(names.get(spot.type)))));
            found.add(spot.id);
            return found;
        }
    }

    private IntStream within(MatchView.Units units, int player, Overlay.Box box) {
        return picker.within(units, rig.camera(), rig.width() / rig.height(), box)
                .filter(row -> units.player[row] == player);
    }
}
