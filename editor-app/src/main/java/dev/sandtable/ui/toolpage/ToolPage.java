package dev.sandtable.ui.toolpage;

import dev.sandtable.catalog.Kind;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.tool.Setting;
import dev.sandtable.tool.Tool;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.form.OptionsForm;
import dev.sandtable.ui.kit.Captions;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.model.Toolbox;
import dev.sandtable.ui.model.Viewpoint;
import dev.sandtable.ui.panel.Drops;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** One tool's options and palette, with the parts that such pages share. */
abstract class ToolPage extends VBox {
    /** What every page is made from. {@code arranging} are the commands that act on the selection. */
    record Context(Session session, Thumbnails thumbnails, Drops drops, Viewpoint viewport, List<Command> arranging) {}

    final Session session;
    final Toolbox tools;
    final Thumbnails thumbnails;

    ToolPage(Context context) {
        this.session = context.session();
        this.tools = session.tools();
        this.thumbnails = context.thumbnails();
        getStyleClass().add("tool-page");
    }

    /** Found by its tool's name, since the list of tools lies in a package below the pages. */
    static ToolPage of(Tool tool, Context context) {
        String name = ToolPage.class.getPackageName() + "."
                + tool.getClass().getSimpleName().replaceFirst("Tool$", "Page");
        try {
            return Class.forName(name)
                    .asSubclass(ToolPage.class)
                    .getDeclaredConstructor(Context.class)
                    .newInstance(context);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Could not make " + name + "(Context)", e);
        }
    }

    final void add(Node... nodes) {
        getChildren().addAll(nodes);
    }

    /** Kept equal to the setting in both directions. */
    static <T> Property<T> property(Setting<T> setting) {
        var property = new SimpleObjectProperty<>(setting.get());
        setting.listen(property::set);
        property.subscribe(setting::set);
        return property;
    }

    /** A button for each mode of a tool, three to a row. Each has the id {@code mode-NAME}. */
    static <E extends Enum<E>> Node modes(Setting<E> mode, Function<E, Ikon> icon, Function<E, String> tip) {
        List<ToggleButton> buttons =
                Widgets.toggles(List.of(mode.get().getDeclaringClass().getEnumConstants()), property(mode), choice -> {
                    var button = new ToggleButton(Captions.of(choice), new FontIcon(icon.apply(choice)));
                    button.setId("mode-" + Schema.plain(choice));
                    button.setTooltip(Widgets.tip(tip.apply(choice)));
                    return Widgets.styled(button, "stacked");
                });
        var rows = new VBox(2);
        buttons.stream()
                .gather(Gatherers.windowFixed(buttons.size() == 4 ? 4 : 3))
                .forEach(row -> rows.getChildren().add(Widgets.segments(row)));
        return rows;
    }

    /** {@code shown} says whether a field, by its name, matters with these options. */
    final <R extends Record> Node options(Setting<R> setting, BiPredicate<R, String> shown) {
        return new OptionsForm<>(setting, this::typeChoices, shown);
    }

    private List<FormModel.Option> typeChoices(Names.Subject subject) {
        return Stream.concat(
                        Stream.of(new FormModel.Option("", "None")),
                        session.document().catalog().entries().stream()
                                .filter(type -> subject == Names.Subject.GROUND_TYPE
                                        ? type.kind() == Kind.GROUND
                                        : type.kind().placeable())
                                .map(type -> new FormModel.Option(type.name(), type.title())))
                .toList();
    }

    /** Thumbnails of types, of which {@code chosen} names one or is empty. */
    final TileGrid<String> palette(Setting<String> chosen, String whenEmpty) {
        var palette = new TileGrid<String>(
                66, Widgets.empty(MaterialDesignT.TRAY_ARROW_DOWN, whenEmpty), this::tile, (node, name) -> {
                    node.setOnMouseClicked(_ -> session.subject().setValue(new Subject.Type(name.get())));
                    node.setOnContextMenuRequested(event -> {
                        String type = name.get();
                        new ContextMenu(
                                        Widgets.item(
                                                TypeVerbs.Duplicate.class,
                                                "Duplicate type",
                                                () -> session.run(new TypeVerbs.Duplicate(type, null))),
                                        Widgets.item(
                                                TypeVerbs.Delete.class,
                                                "Delete type",
                                                () -> session.run(new TypeVerbs.Delete(type))))
                                .show(node.getScene().getWindow(), event.getScreenX(), event.getScreenY());
                    });
                });
        chosen.listen(name -> palette.chosenProperty().setValue(name.isEmpty() ? null : name));
        palette.chosenProperty().subscribe(name -> chosen.set(name == null ? "" : name));
        palette.setMinHeight(130);
        palette.setPrefHeight(130);
        setVgrow(palette, Priority.ALWAYS);
        return palette;
    }

    final TileGrid.Tile tile(String name) {
        return session.document()
                .catalog()
                .entry(name)
                .map(type -> new TileGrid.Tile(
                        type.title(),
                        name + " (" + type.kind().word() + ")",
                        Icons.of(type),
                        thumbnails.of(type),
                        false))
                .orElseGet(() -> new TileGrid.Tile(name, name, MaterialDesignH.HELP, Thumbnails.NONE, true));
    }

    /** Runs {@code fill} now, and whenever the types or their pictures may have changed. */
    final void onCatalog(Runnable fill) {
        session.art().subscribe(_ -> fill.run());
        session.state().subscribe((before, now) -> {
            if (!before.document().catalog().equals(now.document().catalog())) {
                fill.run();
            }
        });
    }
}
