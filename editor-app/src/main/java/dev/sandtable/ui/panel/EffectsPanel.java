package dev.sandtable.ui.panel;

import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.project.FileNames;
import dev.sandtable.ui.kit.Naming;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.NewName;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.Thumbnails;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The project's effect types. Choosing one shows it in the inspector. */
public final class EffectsPanel extends VBox {
    private final Session session;
    private final TextField search = Widgets.search("Search effects");
    private final TileGrid<TypeEntry> tiles;
    private List<TypeEntry> listed = List.of();

    public EffectsPanel(Session session, Window owner, Thumbnails thumbnails) {
        this.session = session;
        tiles = new TileGrid<>(
                76,
                Widgets.empty(
                        Icons.of(Kind.EFFECT),
                        "No effects here. Make one, then name it in a type's look or a weapon's shot."),
                type -> new TileGrid.Tile(type.title(), type.name(), Icons.of(Kind.EFFECT), thumbnails.of(type), false),
                (node, type) -> {
                    node.setOnMouseClicked(_ -> inspect(type.get().name()));
                    node.setOnContextMenuRequested(
                            event -> menu(type.get().name()).show(owner, event.getScreenX(), event.getScreenY()));
                });
        tiles.setId("effects");
        Button add = Widgets.button(
                "New effect…",
                MaterialDesignP.PLUS,
                () -> Naming.ask(
                        owner,
                        "Make an effect",
                        "Make",
                        FileNames.free("effect", taken()),
                        name -> NewName.complaint(name, taken()),
                        name -> session.run(new TypeVerbs.New(name, Kind.EFFECT, Fields.EMPTY), _ -> inspect(name))));
        setVgrow(tiles, Priority.ALWAYS);
        getChildren().addAll(Widgets.styled(new HBox(search, add), "bar"), tiles);
        search.textProperty().subscribe((_, _) -> list());
        session.state().subscribe(_ -> list());
        session.art().subscribe((_, _) -> tiles.redraw());
        tiles.markWhere(type -> session.subject().getValue().equals(new Subject.Type(type.name())));
        session.subject().subscribe((_, _) -> tiles.redraw());
    }

    private ContextMenu menu(String name) {
        return new ContextMenu(
                Widgets.item(TypeVerbs.Duplicate.class, "Duplicate", () -> {
                    String copy = FileNames.free(name, taken());
                    session.run(new TypeVerbs.Duplicate(name, copy), _ -> inspect(copy));
                }),
                Widgets.item(TypeVerbs.Delete.class, "Delete", () -> session.run(new TypeVerbs.Delete(name))));
    }

    private List<String> taken() {
        return List.copyOf(session.document().catalog().all().keySet());
    }

    private void inspect(String name) {
        session.subject().setValue(new Subject.Type(name));
    }

    private void list() {
        List<TypeEntry> effects = session.document().catalog().entries().stream()
                .filter(type -> type.kind() == Kind.EFFECT && Widgets.matches(type.title(), search.getText()))
                .toList();
        if (!effects.equals(listed)) {
            listed = effects;
            tiles.show(effects);
        }
    }
}
