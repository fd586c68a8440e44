package dev.sandtable.ui.panel;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.javafx.FontIcon;

/** The types that can be placed, and for whom. */
final class PlacePage extends ToolPage {
    PlacePage(Session session, Thumbnails thumbnails, Drops drops) {
        super(session, thumbnails);

        TileGrid<String> palette = palette(
                tools.place.type,
                "Drag a model from the Project panel into the viewport, or here, to make a type of it.");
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
            if (tools.place.type.get() instanceof String chosen
                    && catalog.find(chosen, Placeable.class).isEmpty()) {
                tools.place.type.set("");
            }
        };
        onCatalog(fill);
        filter.subscribe((_, _) -> fill.run());
        search.textProperty().subscribe((_, _) -> fill.run());
        add(owners(), Widgets.segments(kinds), search, palette);
        drops.makeTypesOn(this);
    }

    private Node owners() {
        var row = new FlowPane(4, 4);
        List<ToggleButton> buttons = Widgets.toggles(
                IntStream.rangeClosed(0, Player.MOST).boxed().toList(), property(tools.place.player), number -> {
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
            if (tools.place.player.get() > level.players().size()) {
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
        return row;
    }
}
