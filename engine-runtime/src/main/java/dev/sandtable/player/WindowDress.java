package dev.sandtable.player;

import dev.sandtable.client.Client;
import dev.sandtable.client.Cursors;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.platform.Window;
import java.util.Optional;

/** Keeps the window's title, cursor, keyboard and size as a client wants them. */
final class WindowDress {
    private final Window window;
    private final String name;
    private String title = "";
    private Optional<Cursors.Shape> cursor = Optional.empty();
    private double cursorScale;
    private boolean typing;
    private boolean fullScreen;

    WindowDress(Window window, String name, boolean fullScreen) {
        this.fullScreen = fullScreen;
        this.window = window;
        this.name = name;
    }

    void follow(Client client, MatchRunner.Status status, boolean full) {
        String wanted = client.hasScreen() ? name : name + pace(status) + " · " + client.hint();
        if (!wanted.equals(title)) {
            title = wanted;
            window.setTitle(wanted);
        }
        Optional<Cursors.Shape> shape = client.cursor();
        double scale = window.state().scale();
        if (!shape.equals(cursor) || scale != cursorScale) {
            cursorScale = scale;
            cursor = shape;
            shape.ifPresentOrElse(
                    it -> window.setCursor(it.picture().argb(), it.picture().width(), it.tipX(), it.tipY()),
                    () -> window.setCursor(new int[0], 0, 0, 0));
        }
        if (client.isTyping() != typing) {
            typing = !typing;
            window.setTyping(typing);
        }
        if (full != fullScreen) {
            fullScreen = full;
            window.setFullScreen(full);
        }
    }

    private static String pace(MatchRunner.Status status) {
        String speed = status.speed() < 1 ? String.valueOf(status.speed()) : String.valueOf((int) status.speed());
        return status.paused() ? " (paused)" : status.speed() == 1 ? "" : " (" + speed + "x)";
    }
}
