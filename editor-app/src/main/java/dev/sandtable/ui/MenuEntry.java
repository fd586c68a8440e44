package dev.sandtable.ui;

import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.edit.window.TriggerViewVerbs;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Widgets;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * An item of the menu bar that does something.
 *
 * @param place the menus that lead to it, such as "View › Panels"
 * @param lasting false if its menu makes its items anew each time that it opens
 */
record MenuEntry(String place, MenuItem item, boolean lasting) {
    private static final Set<Class<? extends Record>> SWITCHES = Set.of(
            PlayVerbs.Stop.class, PlayVerbs.Pause.class, TriggerViewVerbs.Hide.class, CameraVerbs.StopPreview.class);

    static List<MenuEntry> under(List<Menu> menus) {
        return menus.stream().flatMap(menu -> under(menu, menu.getText(), true)).toList();
    }

    private static Stream<MenuEntry> under(Menu menu, String place, boolean lasting) {
        List<MenuItem> before = List.copyOf(menu.getItems());
        if (menu.getOnShowing() != null) {
            menu.getOnShowing().handle(new javafx.event.Event(Menu.ON_SHOWING));
        }
        boolean stable = lasting && before.equals(menu.getItems());
        return List.copyOf(menu.getItems()).stream()
                .flatMap(item -> item instanceof Menu inner
                        ? under(inner, place + " › " + inner.getText(), stable)
                        : item.getOnAction() == null ? Stream.empty() : Stream.of(new MenuEntry(place, item, stable)));
    }

    /** Stays the same when its label changes. */
    String name() {
        return item.getProperties().get(Command.class) instanceof Command command ? command.name() : item.getText();
    }

    String id() {
        return place + " › " + name();
    }

    boolean enabled() {
        return Stream.<@Nullable MenuItem>iterate(
                        item,
                        Objects::nonNull,
                        step -> Objects.requireNonNull(step).getParentMenu())
                .noneMatch(step -> step != null && step.isDisable());
    }

    /** Whether doing it again takes it back, so that a held key must not repeat it. */
    boolean switches() {
        return item instanceof CheckMenuItem
                || (item.getProperties().get(Command.class) instanceof Command command
                        && !Collections.disjoint(command.verbs(), SWITCHES));
    }

    /** As its menu would, which ticks an item before it fires it. */
    void fire() {
        if (item instanceof CheckMenuItem check) {
            check.setSelected(!check.isSelected());
        } else if (item instanceof RadioMenuItem radio) {
            radio.setSelected(true);
        }
        item.fire();
    }

    Node icon() {
        return Widgets.styled(
                item.getGraphic() instanceof FontIcon icon
                        ? new StackPane(new FontIcon(icon.getIconCode()))
                        : new StackPane(),
                "entry-icon");
    }
}
