package dev.sandtable.ui;

import dev.sandtable.edit.window.DropVerbs;
import dev.sandtable.edit.window.ToolVerbs;
import dev.sandtable.edit.window.WalkVerbs;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Choices;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.model.Toolbox;
import dev.sandtable.ui.toolpage.CameraCommands;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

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
            menu.getItems()
                    .add(editing(session.command(
                            commandOf(kind),
                            kind.icon(),
                            kind.key(),
                            new ToolVerbs.Take(Choices.word(kind), null, true))));
            if (!tools.modes(kind).isEmpty()) {
                modes.getItems().add(modes(kind));
            }
        }
        ObservableValue<Boolean> brushing = tools.kind.map(kind -> kind.takes(ToolKind.Takes.RESIZE));
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        modes,
                        new Menu(
                                "Camera path",
                                new FontIcon(ToolKind.CAMERAS.icon()),
                                new CameraCommands(session)
                                        .all().stream().map(Command::menuItem).toArray(MenuItem[]::new)),
                        session.command("Smaller brush", null, "Open Bracket", new ToolVerbs.Resize(1 / BRUSH_STEP))
                                .when(brushing)
                                .menuItem(),
                        session.command("Larger brush", null, "Close Bracket", new ToolVerbs.Resize(BRUSH_STEP))
                                .when(brushing)
                                .menuItem());
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        editing(Command.of(
                                WalkVerbs.Start.class,
                                "Walk from here",
                                MaterialDesignW.WALK,
                                "Shift+F5",
                                () -> session.run(new WalkVerbs.Start(
                                        null, tools.walk.chosen(session.state().getValue()))))),
                        editing(session.command("Swap walking and flying", null, "", new WalkVerbs.Fly())),
                        editing(session.command("Stop walking", null, "", new WalkVerbs.Stop())),
                        editing(session.command(
                                "Let the selection fall",
                                MaterialDesignA.ARROW_COLLAPSE_DOWN,
                                "Shift+End",
                                new DropVerbs.Drop(List.of(), 2, 1))));
        return menu;
    }

    private Menu modes(ToolKind kind) {
        var menu = new Menu(kind.label(), new FontIcon(kind.icon()));
        for (Object choice : session.tools().modes(kind)) {
            String mode = Choices.word(choice);
            menu.getItems()
                    .add(editing(session.command(
                            Widgets.capitalised(mode.replace('-', ' ')),
                            kind.icon(),
                            "",
                            new ToolVerbs.Take(Choices.word(kind), mode, false))));
        }
        return menu;
    }

    private MenuItem editing(Command command) {
        return command.when(session.commanding().map(on -> !on)).menuItem();
    }
}
