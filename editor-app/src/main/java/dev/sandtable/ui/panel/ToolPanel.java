package dev.sandtable.ui.panel;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.TerrainVerbs;
import dev.sandtable.edit.TypeVerbs;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.tool.SculptTool;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.model.Toolbox;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The options of the tool in hand, with its palette. */
public final class ToolPanel extends VBox {
    private final Session session;
    private final Toolbox tools;
    private final Thumbnails thumbnails;

    /** {@code arranging} are the commands that act on the selection. */
    public ToolPanel(Session session, Thumbnails thumbnails, Drops drops, List<Command> arranging) {
        this.session = session;
        this.tools = session.tools();
        this.thumbnails = thumbnails;
        setId("tool-panel");
        setMinWidth(200);
        Label title = Widgets.label("", "panel-title");
        Map<ToolKind, Node> pages = Map.of(
                ToolKind.SELECT,
                select(arranging),
                ToolKind.SCULPT,
                sculpt(),
                ToolKind.PAINT,
                paint(drops),
                ToolKind.PLACE,
                place(drops));
        Node playing = page(Legend.playing(), Widgets.heading("Camera"), Legend.camera(false));
        Runnable turn = () -> {
            title.setText(
                    session.playing().getValue() ? "Playing" : tools.kind.get().label());
            getChildren().setAll(title, session.playing().getValue() ? playing : pages.get(tools.kind.get()));
        };
        tools.kind.subscribe(_ -> turn.run());
        session.playing().subscribe((_, _) -> turn.run());
    }

    private static VBox page(Node... nodes) {
        VBox page = Widgets.styled(new VBox(nodes), "tool-page");
        page.setMinHeight(0);
        setVgrow(page, Priority.ALWAYS);
        return page;
    }

    private Node select(List<Command> arranging) {
        Label count = Widgets.note("");
        session.state()
                .subscribe(state -> count.setText(
                        state.selection().isEmpty()
                                ? "Click a thing, or drag a box round several."
                                : Numbers.count(state.selection().size(), "thing") + " selected."));
        var actions = new VBox(2);
        for (Command command : arranging) {
            Button button = Widgets.styled(command.button(), "quiet", "listed");
            button.setMaxWidth(Double.MAX_VALUE);
            Label keys =
                    Widgets.label(command.keys() == null ? "" : command.keys().getDisplayText(), "muted", "keys");
            keys.setMouseTransparent(true);
            StackPane.setAlignment(keys, Pos.CENTER_RIGHT);
            actions.getChildren().add(new StackPane(button, keys));
        }
        return page(count, actions, Widgets.heading("Camera"), Legend.camera(true));
    }

    private Node sculpt() {
        List<ToggleButton> modes = Widgets.toggles(List.of(SculptTool.Mode.values()), tools.sculptMode, mode -> {
            Ikon icon = switch (mode) {
                case RAISE -> MaterialDesignA.ARROW_UP_BOLD;
                case LOWER -> MaterialDesignA.ARROW_DOWN_BOLD;
                case SMOOTH -> MaterialDesignB.BLUR;
                case FLATTEN -> MaterialDesignA.ARROW_COLLAPSE_VERTICAL;
            };
            var button =
                    Widgets.styled(new ToggleButton(Widgets.capitalised(mode.name()), new FontIcon(icon)), "stacked");
            button.setTooltip(
                    Widgets.tip(button.getText() + "  (" + ToolKind.SCULPT.key() + " again for the next brush)"));
            return button;
        });
        return page(
                Widgets.segments(modes),
                new BrushControls(tools.sculptBrush),
                Widgets.heading("Camera"),
                Legend.camera(true));
    }

    private Node paint(Drops drops) {
        TileGrid<String> palette =
                palette(tools.ground, "Drop NAME_albedo and NAME_normal textures here to make a ground type.");
        palette.setId("grounds");
        onCatalog(() -> {
            List<String> names = session.document().catalog().names(Kind.GROUND::equals);
            String base = session.document().level().terrain().grounds().getFirst();
            palette.show(names);
            if (!names.contains(tools.ground.get())) {
                tools.ground.set(
                        names.stream().min(Comparator.comparing(base::equals)).orElse(null));
            }
        });
        Button base = Widgets.button(
                "Use as the base ground",
                MaterialDesignF.FORMAT_COLOR_FILL,
                () -> Optional.ofNullable(tools.ground.get())
                        .ifPresent(name -> session.run(new TerrainVerbs.SetBase(name))));
        base.setTooltip(Widgets.tip("Covers everything that is not painted."));
        base.setMaxWidth(Double.MAX_VALUE);
        base.disableProperty().bind(tools.ground.isNull());
        VBox page = page(
                new BrushControls(tools.paintBrush),
                Widgets.heading("Ground types"),
                palette,
                base,
                Widgets.note("Drop NAME_albedo and NAME_normal here to add one."));
        drops.makeGroundsOn(page);
        return page;
    }

    private Node place(Drops drops) {
        TileGrid<String> palette = palette(
                tools.type, "Drag a model from the Project panel into the viewport, or here, to make a type of it.");
        palette.setId("types");
        TextField search = Widgets.search("Search types");
        var filter = new SimpleObjectProperty<Optional<Kind>>(Optional.empty());
        List<ToggleButton> kinds = Widgets.toggles(
                List.of(Optional.empty(), Optional.of(Kind.UNIT), Optional.of(Kind.BUILDING), Optional.of(Kind.PROP)),
                filter,
                kind -> {
                    var button = kind.map(only -> new ToggleButton("", new FontIcon(Icons.of(only))))
                            .orElseGet(() -> new ToggleButton("All"));
                    button.setAccessibleText(kind.map(only -> Widgets.capitalised(only.word()) + "s")
                            .orElse("All types"));
                    button.setTooltip(Widgets.tip(button.getAccessibleText()));
                    return button;
                });
        Runnable fill = () -> {
            Catalog catalog = session.document().catalog();
            palette.show(catalog.entries().stream()
                    .filter(type -> type.kind().placeable() && filter.get().orElse(type.kind()) == type.kind())
                    .filter(type -> Widgets.matches(type.name() + " " + type.title(), search.getText()))
                    .sorted(Comparator.comparing(TypeEntry::kind))
                    .map(TypeEntry::name)
                    .toList());
            if (tools.type.get() instanceof String chosen
                    && catalog.find(chosen, Placeable.class).isEmpty()) {
                tools.type.set(null);
            }
        };
        onCatalog(fill);
        filter.subscribe((_, _) -> fill.run());
        search.textProperty().subscribe((_, _) -> fill.run());
        VBox page = page(owners(), Widgets.segments(kinds), search, palette);
        drops.makeTypesOn(page);
        return page;
    }

    private Node owners() {
        var row = new FlowPane(4, 4);
        List<ToggleButton> buttons =
                Widgets.toggles(IntStream.rangeClosed(0, Player.MOST).boxed().toList(), tools.player, number -> {
                    var button = Widgets.styled(new ToggleButton(), "chip");
                    button.setId("player-" + number);
                    return button;
                });
        Runnable fill = () -> {
            Level level = session.document().level();
            for (int number = 0; number < buttons.size(); number++) {
                buttons.get(number).setText(level.player(number).name());
                buttons.get(number).setGraphic(Widgets.dot(level.player(number).colour()));
            }
            row.getChildren().setAll(buttons.subList(1, level.players().size() + 1));
            row.getChildren().add(buttons.getFirst());
            if (tools.player.get() > level.players().size()) {
                tools.player.set(level.players().size());
            }
        };
        fill.run();
        session.state().subscribe((before, now) -> {
            if (!before.document()
                    .level()
                    .players()
                    .equals(now.document().level().players())) {
                fill.run();
            }
        });
        return row;
    }

    private TileGrid<String> palette(Property<@Nullable String> chosen, String whenEmpty) {
        var palette = new TileGrid<String>(
                66, Widgets.empty(MaterialDesignT.TRAY_ARROW_DOWN, whenEmpty), this::tile, (node, name) -> {
                    node.setOnMouseClicked(_ -> session.subject().setValue(new Subject.Type(name.get())));
                    node.setOnContextMenuRequested(event -> {
                        String type = name.get();
                        new ContextMenu(
                                        Widgets.item(
                                                "Duplicate type",
                                                () -> session.run(new TypeVerbs.Duplicate(type, null))),
                                        Widgets.item("Delete type", () -> session.run(new TypeVerbs.Delete(type))))
                                .show(node.getScene().getWindow(), event.getScreenX(), event.getScreenY());
                    });
                });
        palette.chosenProperty().bindBidirectional(chosen);
        return palette;
    }

    private TileGrid.Tile tile(String name) {
        return session.document()
                .catalog()
                .entry(name)
                .map(type -> new TileGrid.Tile(
                        type.title(),
                        name + " (" + type.kind().word() + ")",
                        Icons.of(type.kind()),
                        thumbnails.of(type),
                        false))
                .orElseGet(() -> new TileGrid.Tile(name, name, MaterialDesignH.HELP, Thumbnails.NONE, true));
    }

    /** Runs {@code fill} now, and whenever the types or their pictures may have changed. */
    private void onCatalog(Runnable fill) {
        session.art().subscribe(_ -> fill.run());
        session.state().subscribe((before, now) -> {
            if (!before.document().catalog().equals(now.document().catalog())) {
                fill.run();
            }
        });
    }
}
