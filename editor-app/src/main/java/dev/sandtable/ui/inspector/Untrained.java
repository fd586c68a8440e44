package dev.sandtable.ui.inspector;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.ui.form.Refreshable;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;

/** Says that no building trains a unit type, and offers those that train others. Otherwise it takes no room. */
final class Untrained extends VBox implements Refreshable {
    private final Session session;
    private final String unit;
    private final MenuButton menu = new MenuButton("Train it at");
    private List<TypeEntry> offered = List.of();

    Untrained(Session session, String unit) {
        this.session = session;
        this.unit = unit;
        menu.setId("train-at");
        setSpacing(4);
        getChildren().setAll(Widgets.note("No building trains this unit."), menu);
        managedProperty().bind(visibleProperty());
        refresh();
    }

    @Override
    public void refresh() {
        List<TypeEntry> buildings = session.typeMaking().trainersFor(unit);
        setVisible(!buildings.isEmpty());
        if (!buildings.equals(offered)) {
            offered = buildings;
            menu.getItems()
                    .setAll(buildings.stream()
                            .map(building -> Widgets.item(
                                    TypeVerbs.TrainAt.class,
                                    building.title(),
                                    () -> session.fromPanel(new TypeVerbs.TrainAt(unit, building.name()))))
                            .toList());
        }
    }
}
