package dev.sandtable.ui.viewport;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.client.CameraRig;
import dev.sandtable.client.Input;
import dev.sandtable.edit.play.LiveVerbs;
import dev.sandtable.ground.Ground;
import dev.sandtable.level.Point;
import dev.sandtable.ui.model.Session;
import java.util.function.Function;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Waits for the click that says where a test order spawns. */
final class Spawning {
    final Banner banner = new Banner(Pos.TOP_CENTER);

    private final Session session;
    private final CameraRig rig;
    private @Nullable Function<Point, LiveVerbs.Spawn> order;
    private boolean pressed;

    Spawning(Session session, CameraRig rig) {
        this.session = session;
        this.rig = rig;
        banner.setId("spawn-hint");
        StackPane.setMargin(banner, new Insets(44, 10, 10, 10));
        session.playing().subscribe((_, _) -> cancel());
    }

    void aim(String type, int player) {
        order = at -> new LiveVerbs.Spawn(type, at, player);
        banner.setText("Click to spawn " + TypeEntry.title(type) + " for "
                + session.document().level().player(player).name() + " · Shift: several · Esc cancels");
    }

    boolean on(Input input) {
        if (input instanceof Input.Released(Input.Button button, var _, var _)
                && button == Input.Button.LEFT
                && pressed) {
            pressed = false;
            return true;
        } else if (order == null) {
            return false;
        } else if (input instanceof Input.KeyDown(String key, var _) && key.equals("ESCAPE")) {
            cancel();
            return true;
        } else if (input instanceof Input.Pressed press && press.button() == Input.Button.LEFT) {
            pressed = true;
            if (rig.pick(press.x(), press.y()).orElse(null) instanceof Ground.Hit hit) {
                session.live().test(order.apply(new Point(hit.x(), hit.z())));
            }
            if (!press.modifiers().shift()) {
                cancel();
            }
            return true;
        }
        return false;
    }

    private void cancel() {
        order = null;
        banner.setText("");
    }
}
