package dev.sandtable.ui;

import dev.sandtable.tool.Setting;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.model.Toolbox;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.javafx.FontIcon;

/** The tools and their modes, so that each can be found in the palette and given a key. */
record ToolsMenu(Session session) {
    private static final double BRUSH_STEP = 1.25;

    static String commandOf(ToolKind kind) {
        return kind.label() + " tool";
    }

    Menu menu() {
        Toolbox tools = session.tools();
        var menu = new Menu("Tools");
        var modes = new Menu("Modes");
        for (ToolKind kind : ToolKind.values()) {
            menu.getItems().add(editing(Command.of(commandOf(kind), kind.icon(), kind.key(), () -> tools.take(kind))));
            tools.tool(kind).settings().stream()
                    .filter(setting -> setting.get() instanceof Enum<?>)
                    .findFirst()
                    .ifPresent(mode -> modes.getItems().add(modes(kind, mode)));
        }
        ObservableValue<Boolean> brushing =
                tools.kind.map(kind -> kind != ToolKind.SELECT && kind != ToolKind.PLACE && kind != ToolKind.AREA);
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        modes,
                        Command.of(
                                        "Smaller brush",
                                        null,
                                        "Open Bracket",
                                        () -> tools.inHand().scale(1 / BRUSH_STEP))
                                .when(brushing)
                                .menuItem(),
                        Command.of(
                                        "Larger brush",
                                        null,
                                        "Close Bracket",
                                        () -> tools.inHand().scale(BRUSH_STEP))
                                .when(brushing)
                                .menuItem());
        return menu;
    }

    @SuppressWarnings("unchecked")
    private <T> Menu modes(ToolKind kind, Setting<T> mode) {
        var menu = new Menu(kind.label(), new FontIcon(kind.icon()));
        for (Enum<?> choice : ((Enum<?>) mode.get()).getDeclaringClass().getEnumConstants()) {
            menu.getItems()
                    .add(editing(
                            Command.of(Widgets.capitalised(choice.name().replace('_', ' ')), kind.icon(), "", () -> {
                                session.tools().kind.set(kind);
                                mode.set((T) choice);
                            })));
        }
        return menu;
    }

    private MenuItem editing(Command command) {
        return command.when(session.playing().map(on -> !on)).menuItem();
    }
}
