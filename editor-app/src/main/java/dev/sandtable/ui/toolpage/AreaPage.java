package dev.sandtable.ui.toolpage;

import dev.sandtable.area.Overview;
import dev.sandtable.area.Part;
import dev.sandtable.area.Stamps;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.edit.entity.AreaVerbs;
import dev.sandtable.edit.window.ToolVerbs;
import dev.sandtable.project.FileNames;
import dev.sandtable.tool.AreaTool;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Clipboard;
import dev.sandtable.ui.model.NewName;
import dev.sandtable.ui.model.ToolKind;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The options of the Area tool, and the project's stamps. */
final class AreaPage extends ToolPage {
    private static final int THUMBNAIL_PIXELS = 108;

    private final AreaTool tool;
    private final Clipboard clipboard;
    private final TileGrid<String> stamps;
    private final Map<String, ObjectProperty<@Nullable Image>> pictures = new HashMap<>();

    AreaPage(Context context) {
        super(context);
        tool = tools.area;
        clipboard = new Clipboard(session);
        stamps = new TileGrid<>(
                66,
                Widgets.empty(MaterialDesignS.STAMPER, "Mark an area and press + to keep it as a stamp."),
                name -> new TileGrid.Tile(
                        name, name, MaterialDesignS.STAMPER, pictures.computeIfAbsent(name, this::picture), false),
                this::wire);
        stamps.setId("stamps");
        stamps.setMinHeight(130);
        stamps.setPrefHeight(130);

        Node marking = row(clipboard.copy(), clipboard.cut(), clipboard.paste(), clipboard.crop(), clipboard.bound());
        Node pasting = new VBox(
                8,
                row(
                        session.command("Rotate left", MaterialDesignR.ROTATE_LEFT, "R", new ToolVerbs.Rotate(90)),
                        session.command(
                                "Rotate right", MaterialDesignR.ROTATE_RIGHT, "Shift+R", new ToolVerbs.Rotate(-90)),
                        clipboard.flipAcross(),
                        clipboard.flipAlong()),
                options(tool.options, (_, _) -> true));
        Label empty = Widgets.note("The clipboard is empty. Copy an area, or click a stamp.");
        var actions = new VBox();
        Runnable refresh = () -> {
            Node wanted = tool.mode.get() != AreaTool.Mode.PASTE
                    ? marking
                    : session.state().getValue().clipboard().isPresent() ? pasting : empty;
            if (!actions.getChildren().contains(wanted)) {
                actions.getChildren().setAll(wanted);
            }
        };
        tool.mode.listen(_ -> refresh.run());
        session.state().subscribe((before, now) -> {
            refresh.run();
            if (!before.levelName().equals(now.levelName())
                    || before.document().level().size()
                            != now.document().level().size()) {
                tool.marked.set(Optional.empty());
            }
        });
        Button save = Command.of(
                        AreaVerbs.SaveStamp.class, "Save as a stamp…", MaterialDesignP.PLUS, "", this::saveStamp)
                .when(clipboard
                        .marking()
                        .flatMap(area -> session.state()
                                .map(now -> area || now.clipboard().isPresent())))
                .iconButton();
        save.setId("save-stamp");
        var heading = Widgets.styled(new HBox(Widgets.heading("Stamps"), Widgets.spacer(), save), "row");
        add(
                modes(tool.mode, AreaPage::icon, AreaPage::tip),
                actions,
                Widgets.heading("Layers"),
                layers(),
                heading,
                stamps);

        tools.kind.subscribe(kind -> {
            if (kind == ToolKind.AREA) {
                listStamps();
            }
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                tool.endPaste();
            }
        });
    }

    private static Node row(Command... commands) {
        return new HBox(
                4,
                Arrays.stream(commands)
                        .map(command -> {
                            Button button = command.button();
                            button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
                            button.setMaxWidth(Double.MAX_VALUE);
                            HBox.setHgrow(button, Priority.ALWAYS);
                            return button;
                        })
                        .toArray(Node[]::new));
    }

    private Node layers() {
        var grid = new GridPane(28, 6);
        for (Part part : Part.values()) {
            var box = new CheckBox(Widgets.capitalised(part.name()));
            Keyboard.tabOnly(box);
            tool.parts.listen(now -> box.setSelected(now.contains(part)));
            box.setOnAction(_ -> tool.parts.set(Arrays.stream(Part.values())
                    .filter(other ->
                            other == part ? box.isSelected() : tool.parts.get().contains(other))
                    .collect(Collectors.toUnmodifiableSet())));
            grid.add(box, part.ordinal() / 4, part.ordinal() % 4);
        }
        return grid;
    }

    private void wire(Node node, Supplier<String> name) {
        node.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                session.run(new AreaVerbs.LoadStamp(name.get()), _ -> tool.beginPaste(null));
            }
        });
        node.setOnContextMenuRequested(event -> {
            String stamp = name.get();
            new ContextMenu(Widgets.item(
                            AreaVerbs.DeleteStamp.class,
                            "Delete stamp…",
                            () -> Dialogs.ask(
                                    getScene().getWindow(),
                                    "Delete the stamp " + stamp + "?",
                                    "Undo does not bring it back.",
                                    new Dialogs.Choice(
                                            "Delete",
                                            () -> session.run(new AreaVerbs.DeleteStamp(stamp), _ -> listStamps())))))
                    .show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
    }

    private void listStamps() {
        session.run(new AreaVerbs.ListStamps(), answer -> {
            List<String> names =
                    ((List<?>) answer).stream().map(Object::toString).toList();
            pictures.keySet().retainAll(names);
            stamps.show(names);
        });
    }

    /** A stamp that cannot be read keeps its icon, and says why when it is clicked. */
    private ObjectProperty<@Nullable Image> picture(String name) {
        ObjectProperty<@Nullable Image> image = new SimpleObjectProperty<>();
        var files = new Stamps(session.project());
        Catalog catalog = session.document().catalog();
        var _ = CompletableFuture.supplyAsync(() -> Overview.of(files.read(name), catalog, THUMBNAIL_PIXELS))
                .thenAcceptAsync(
                        plan -> image.set(Widgets.image(plan.width(), plan.height(), plan.argb())), Platform::runLater);
        return image;
    }

    private void saveStamp() {
        if (tool.marked.get().isPresent() && tool.mode.get() != AreaTool.Mode.PASTE) {
            clipboard.copyArea(this::askName);
        } else {
            askName();
        }
    }

    private void askName() {
        List<String> taken = new Stamps(session.project()).names();
        var name = new TextField(FileNames.free("stamp", taken));
        Dialogs.form(
                getScene().getWindow(),
                "Save as a stamp",
                Dialogs.rows("Name", name),
                name.textProperty().map(typed -> NewName.complaint(typed, taken)),
                new Dialogs.Choice(
                        "Save",
                        () -> session.run(new AreaVerbs.SaveStamp(name.getText().strip(), false), _ -> listStamps())));
    }

    private static Ikon icon(AreaTool.Mode mode) {
        return switch (mode) {
            case RECTANGLE -> MaterialDesignS.SELECTION_DRAG;
            case LASSO -> MaterialDesignL.LASSO;
            case PASTE -> MaterialDesignC.CONTENT_PASTE;
        };
    }

    private static String tip(AreaTool.Mode mode) {
        return switch (mode) {
            case RECTANGLE -> "Drag out a rectangle of tiles.";
            case LASSO -> "Draw round an area of any shape.";
            case PASTE -> "Lay down what was copied, or a stamp, with each click.";
        };
    }
}
