package dev.sandtable.ui.trigger;

import dev.sandtable.core.schema.FieldError;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.window.TriggerViewVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Variable;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.viewport.ViewportPane;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The trigger editor. While it shows, it stands left of the viewport in place of the tool's panel and the right-hand docks. */
public final class TriggerEditor extends StackPane {
    private final Workshop shop;
    private final TriggerTree tree;
    private final TriggerPage page;
    private final Node welcome;
    private final BorderPane body = new BorderPane();

    public TriggerEditor(Session session, ViewportPane viewport) {
        shop = new Workshop(session, viewport.picking(), viewport.thumbnails());
        page = new TriggerPage(shop);
        tree = new TriggerTree(shop, this::rename);
        setId("trigger-editor");
        setMinWidth(520);
        List<Command> creations = tree.filing.creations();
        var empty = (VBox)
                Widgets.empty(
                        MaterialDesignF.FLASH_OUTLINE,
                        "A trigger makes something happen in a match.\nWhen a unit enters the gorge,\nif the captain is alive,\ndo: spawn an ambush.");
        empty.getChildren().add(Widgets.styled(creations.getFirst().button(), "accent"));
        welcome = empty;
        HBox bar = Widgets.styled(new HBox(Widgets.label("Triggers", "panel-title")), "row", "trigger-bar");
        creations.forEach(command -> bar.getChildren().add(Widgets.styled(command.button(), "quiet")));
        bar.getChildren()
                .addAll(
                        Widgets.spacer(),
                        session.command(
                                        "Close the trigger editor",
                                        MaterialDesignC.CLOSE,
                                        "",
                                        new TriggerViewVerbs.Hide())
                                .iconButton());
        var columns = new SplitPane(tree, body);
        tree.setMinWidth(120);
        body.setMinWidth(340);
        columns.setDividerPositions(0.26);
        shop.onChange(this::read);
        getChildren()
                .addAll(
                        new BorderPane(columns, bar, null, new MatchPane(shop, new Debugger(shop, page.sheet)), null),
                        shop.finder);
        addEventHandler(KeyEvent.KEY_PRESSED, TriggerEditor::keepKey);
        shop.showing.subscribe((_, showing) -> {
            shop.picking.markersShown().set(showing);
            shop.picking.cancel();
            shop.finder.close();
        });
        session.tools().kind.subscribe((_, kind) -> shop.showing.set(shop.showing.get() && kind == ToolKind.SELECT));
    }

    public BooleanProperty showing() {
        return shop.showing;
    }

    public Command command() {
        return Command.of(
                        TriggerViewVerbs.Show.class,
                        "Triggers",
                        MaterialDesignF.FLASH_OUTLINE,
                        "Shortcut+Shift+T",
                        () -> shop.session.run(
                                shop.showing.get()
                                        ? new TriggerViewVerbs.Hide()
                                        : new TriggerViewVerbs.Show(null, null, List.of())))
                .or(TriggerViewVerbs.Hide.class);
    }

    public Object run(TriggerViewVerbs verb) {
        if (verb instanceof TriggerViewVerbs.Show(String name, EntityId statement, List<String> path)) {
            Optional<Mission.Item> wanted = name != null
                    ? Optional.of(find(name))
                    : shop.opened().or(() -> shop.mission().triggers().stream().findFirst());
            shop.session.tools().kind.set(ToolKind.SELECT);
            shop.showing.set(true);
            wanted.ifPresent(item -> shop.open(item.ref()));
            if (statement != null) {
                // The docks place their dividers a turn later, and the finder must open where the blank ends up.
                Platform.runLater(() -> shop.trigger().ifPresent(_ -> page.sheet.reveal(statement, path)));
            }
        } else {
            shop.showing.set(false);
        }
        return Action.DONE;
    }

    private Mission.Item find(String name) {
        return Stream.<Mission.Item>concat(shop.mission().triggers().stream(), shop.mission().variables().stream())
                .filter(item -> item.id().toString().equals(name) || item.name().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        FieldError.wrong("trigger", name, "the id or name of a trigger or variable of this level"));
    }

    private void read() {
        switch (shop.opened().orElse(null)) {
            case Trigger trigger -> {
                body.setCenter(page);
                page.show(trigger);
            }
            case Variable variable -> {
                VariablePage shown = body.getCenter() instanceof VariablePage last && last.id.equals(variable.id())
                        ? last
                        : new VariablePage(shop, variable);
                body.setCenter(shown);
                shown.show(variable);
            }
            case null, default -> {
                shop.finder.close();
                body.setCenter(welcome);
            }
        }
    }

    private void rename() {
        body.applyCss();
        if (body.getCenter() instanceof VariablePage variable) {
            variable.rename();
        } else {
            page.rename();
        }
    }

    /** The keys that change the map do nothing from here. Function keys, and the likes of Save and Undo, go on to the menus. */
    private static void keepKey(KeyEvent event) {
        boolean edits = EnumSet.of(
                        KeyCode.A, KeyCode.C, KeyCode.D, KeyCode.G, KeyCode.H, KeyCode.L, KeyCode.V, KeyCode.X)
                .contains(event.getCode());
        if (event.isShortcutDown()
                ? edits
                : !event.getCode().isFunctionKey() && event.getCode() != KeyCode.TAB && !event.isAltDown()) {
            event.consume();
        }
    }
}
