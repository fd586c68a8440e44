package dev.sandtable.ui.toolpage;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.tool.PlaceTool;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** The types that can be placed, for whom, and how. */
final class PlacePage extends ToolPage {
    PlacePage(Context context) {
        super(context);
        TileGrid<String> palette = palette(
                tools.place.type,
                "Drag a model from the Project panel into the viewport, or here, to make a type of it.");
        palette.setId("types");
        TextField search = Widgets.search("Search types");
        var filter = new SimpleObjectProperty<Optional<Kind>>(Optional.empty());
        List<ToggleButton> kinds = Widgets.toggles(
                List.of(
                        Optional.empty(),
                        Optional.of(Kind.UNIT),
                        Optional.of(Kind.BUILDING),
                        Optional.of(Kind.PROP),
                        Optional.of(Kind.PREFAB)),
                filter,
                kind -> kind.map(only -> iconToggle(Icons.of(only), Widgets.capitalised(only.word()) + "s"))
                        .orElseGet(() -> new ToggleButton("All")));

        Runnable fill = () -> {
            Catalog catalog = session.document().catalog();
            Stream<TypeEntry> listed = catalog.entries().stream()
                    .filter(type -> (type.kind().placeable() || type.kind() == Kind.PREFAB)
                            && filter.get().orElse(type.kind()) == type.kind())
                    .sorted(Comparator.comparing(TypeEntry::kind));
            palette.show(Stream.concat(
                            Stream.of(Catalog.START).filter(_ -> filter.get().isEmpty()), listed)
                    .filter(type -> Widgets.matches(type.name() + " " + type.title(), search.getText()))
                    .map(TypeEntry::name)
                    .distinct()
                    .toList());
            if (tools.place.way(catalog) == PlaceTool.Way.NONE) {
                tools.place.type.set("");
            }
        };
        onCatalog(fill);
        filter.subscribe((_, _) -> fill.run());
        search.textProperty().subscribe((_, _) -> fill.run());
        add(
                formations(),
                owners(),
                Widgets.segments(kinds),
                search,
                palette,
                typeOptions(),
                Widgets.heading("Snap to"),
                new SnapControls(tools.place.snapping));
        context.drops().makeTypesOn(this);
    }

    private Node formations() {
        Node shapes =
                Widgets.segments(Widgets.toggles(List.of(PlaceTool.Mode.values()), property(tools.place.mode), mode -> {
                    ToggleButton button = switch (mode) {
                        case SINGLE ->
                            iconToggle(
                                    MaterialDesignC.CIRCLE_MEDIUM, "One at a time (6 again takes the next formation)");
                        case LINE -> iconToggle(MaterialDesignD.DOTS_HORIZONTAL, "Line: drag from end to end");
                        case BOX -> iconToggle(MaterialDesignD.DOTS_GRID, "Box: drag the front rank");
                        case WEDGE -> iconToggle(MaterialDesignD.DOTS_TRIANGLE, "Wedge: drag to point it");
                        case CIRCLE -> iconToggle(MaterialDesignD.DOTS_CIRCLE, "Circle: drag its radius");
                    };
                    button.setId("mode-" + Schema.plain(mode));
                    return button;
                }));
        Node several = options(
                tools.place.options, (_, field) -> List.of("count", "spacing").contains(field));
        several.managedProperty().bind(several.visibleProperty());
        tools.place.mode.listen(mode -> several.setVisible(mode != PlaceTool.Mode.SINGLE));
        var box = new VBox(6, shapes, several);
        onWay(way -> box.setDisable(!way.inFormation() && way != PlaceTool.Way.NONE));
        return box;
    }

    /** They lie under the palette, so that its tiles stay put as they come and go. */
    private Node typeOptions() {
        Node building = options(tools.place.options, (_, field) -> field.equals("levelTheGround"));
        Node prop = options(
                tools.place.options,
                (_, field) -> List.of("randomTurn", "varySize").contains(field));
        var box = new VBox();
        onWay(way -> box.getChildren()
                .setAll(
                        way == PlaceTool.Way.BUILDING
                                ? List.of(building)
                                : way == PlaceTool.Way.PROP ? List.of(prop) : List.of()));
        return box;
    }

    private void onWay(Consumer<PlaceTool.Way> show) {
        Runnable run = () -> show.accept(tools.place.way(session.document().catalog()));
        onCatalog(run);
        tools.place.type.listen(_ -> run.run());
    }

    private static ToggleButton iconToggle(Ikon icon, String tip) {
        var button = new ToggleButton("", new FontIcon(icon));
        button.setAccessibleText(tip);
        button.setTooltip(Widgets.tip(tip));
        return button;
    }

    private Node owners() {
        var row = new FlowPane(4, 4);
        List<ToggleButton> buttons = Widgets.toggles(
                IntStream.rangeClosed(0, Player.HOSTILE).boxed().toList(), property(tools.place.player), number -> {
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
            row.getChildren().addAll(buttons.getFirst(), buttons.getLast());
            if (tools.place.player.get() > level.players().size() && tools.place.player.get() != Player.HOSTILE) {
                tools.place.player.set(level.players().size());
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
        tools.place.type.listen(type -> {
            boolean start = type.equals(Entity.START);
            buttons.getFirst().setDisable(start);
            buttons.getLast().setDisable(start);
            if (start && buttons.get(tools.place.player.get()).isDisable()) {
                tools.place.player.set(1);
            }
        });
        return row;
    }
}
