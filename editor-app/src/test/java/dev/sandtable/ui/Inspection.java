package dev.sandtable.ui;

import static dev.sandtable.ui.EditorDriver.fx;
import static dev.sandtable.ui.Sightseer.act;

import dev.sandtable.ui.kit.Theme;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Labeled;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Window;

/** Gathers the {@link Misfits} of all that it is shown, and leaves a picture of each in {@code target/look}. */
final class Inspection {
    final Sightseer sights;
    /** Each with the first place where it was seen. */
    final Map<String, String> misfits = new LinkedHashMap<>();

    private final EditorDriver editor;
    private final Path folder;

    /** {@code -Dsandtable.otherTheme=true} takes the theme that was not asked for. */
    Inspection(EditorDriver editor, String name, Theme theme) {
        this.editor = editor;
        boolean light = (theme == Theme.LIGHT) != Boolean.getBoolean("sandtable.otherTheme");
        folder = Path.of("target", "look", name + (light ? "-light" : "-dark"));
        sights = new Sightseer(editor);
        sights.call("view.set", "{'light':" + light + ",'quality':'low'}");
    }

    void see(String name) {
        see(name, editor.stage);
    }

    void see(String name, Window window) {
        check(name, window);
        Sightseer.write(
                sights.picture(window),
                folder.resolve(name.toLowerCase(Locale.ROOT).replace("…", "").replaceAll("\\W+", "-") + ".png"));
    }

    void check(String name, Window window) {
        sights.settle();
        fx(() -> Misfits.in(window)).forEach(misfit -> misfits.putIfAbsent(misfit, name));
        if (fx(() -> window.getScene().getHeight() > Sightseer.HEIGHT + 1
                || window.getScene().getWidth() > 1367)) {
            misfits.put("larger than the screen: " + name, name);
        }
    }

    /** Turns to each of the tabs after the first, and then back. */
    void pages(String name, Window window, String tabs) {
        Supplier<List<ToggleButton>> buttons = () -> List.copyOf(
                editor.from(window.getScene().getRoot()).lookup(tabs).queryAllAs(ToggleButton.class));
        List<String> names =
                fx(() -> buttons.get().stream().map(ToggleButton::getText).toList());
        for (int i = 1; i <= names.size() && names.size() > 1; i++) {
            int page = i % names.size();
            act(() -> buttons.get().get(page).fire());
            if (page > 0) {
                see(name + " " + names.get(page), window);
            }
        }
    }

    /** Waits for a button, looks at its window, and presses it. */
    void answer(String name, String button) {
        Supplier<Optional<Button>> search = () -> editor.lookup(".dialog-pane .button")
                .match((Labeled each) -> button.equals(each.getText()))
                .tryQueryAs(Button.class);
        editor.await(name, () -> search.get().isPresent());
        Button found = fx(search).orElseThrow();
        see("dialog " + name, found.getScene().getWindow());
        act(found::fire);
    }

    void contextMenu(String name, String query) {
        sights.settle();
        act(() -> {
            Node node = editor.lookup(query).query();
            Point2D scene = node.localToScene(60, 30);
            Point2D screen = node.localToScreen(60, 30);
            Event.fireEvent(
                    node,
                    new ContextMenuEvent(
                            ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                            scene.getX(),
                            scene.getY(),
                            screen.getX(),
                            screen.getY(),
                            true,
                            new PickResult(node, scene.getX(), scene.getY())));
        });
        Supplier<Optional<Window>> menu = () -> Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .findFirst();
        editor.await("the menu of " + name, () -> menu.get().isPresent());
        Window shown = fx(menu).orElseThrow();
        see("menu " + name, shown);
        act(shown::hide);
    }
}
