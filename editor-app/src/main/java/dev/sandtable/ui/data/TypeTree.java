package dev.sandtable.ui.data;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.asset.TypeVerbs;
import dev.sandtable.project.FileNames;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Naming;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Icons;
import dev.sandtable.ui.model.NewName;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Every type under its kind, heirs under their parents, with a search and what makes, renames and deletes them. */
final class TypeTree extends VBox {
    /** A kind's heading, where {@code name} is empty, or a type. */
    private record Item(Kind kind, String name, String parent, boolean template) {}

    private final Session session;
    private final Window owner;
    private final StringProperty chosen;
    private final TextField search = Widgets.search("Search types");
    private final TreeView<Item> tree =
            Widgets.styled(Keyboard.named(new TreeView<Item>(new TreeItem<>()), "Types"), "type-tree");
    private final Set<Kind> unfolded = EnumSet.of(Kind.UNIT, Kind.BUILDING);
    private final Map<String, TreeItem<Item>> nodes = new HashMap<>();
    private List<Item> listed = List.of();
    private boolean filling;

    TypeTree(Session session, Window owner, Thumbnails thumbnails, StringProperty chosen) {
        this.session = session;
        this.owner = owner;
        this.chosen = chosen;
        tree.setId("types");
        tree.setShowRoot(false);
        tree.setCellFactory(_ -> new TreeCell<>() {
            @Override
            protected void updateItem(@Nullable Item item, boolean empty) {
                super.updateItem(item, empty);
                setMnemonicParsing(false);
                setText(
                        item == null
                                ? null
                                : item.name.isEmpty()
                                        ? plural(item.kind)
                                        : item.name + (item.template ? "  (template)" : ""));
                setGraphic(
                        item == null || item.name.isEmpty()
                                ? null
                                : session.document()
                                        .catalog()
                                        .entry(item.name)
                                        .map(type -> picture(type, thumbnails, 20))
                                        .orElse(null));
            }
        });
        tree.getSelectionModel().selectedItemProperty().subscribe((_, node) -> {
            if (!filling && node != null && !node.getValue().name.isEmpty()) {
                chosen.set(node.getValue().name);
            }
        });
        var add = new MenuButton("New", new FontIcon(MaterialDesignP.PLUS));
        add.setId("new-type");
        Stream.of(Kind.values())
                .filter(kind -> kind != Kind.PREFAB)
                .forEach(kind -> add.getItems()
                        .add(Widgets.item(
                                TypeVerbs.New.class,
                                Widgets.capitalised(kind.word()) + "…",
                                () -> ask(
                                        "Make a new " + kind.word() + " type",
                                        "Make",
                                        kind.word(),
                                        name -> new TypeVerbs.New(name, kind, Fields.EMPTY)))));
        var actions = new HBox(
                button(
                        "derive",
                        "Derive a type that extends this one",
                        MaterialDesignS.SOURCE_BRANCH,
                        old -> ask(
                                "Derive a type from " + old, "Derive", old, name -> new TypeVerbs.Derive(old, name))),
                button(
                        "duplicate",
                        "Duplicate",
                        MaterialDesignC.CONTENT_COPY,
                        old -> ask("Duplicate " + old, "Duplicate", old, name -> new TypeVerbs.Duplicate(old, name))),
                button(
                        "rename",
                        "Rename",
                        MaterialDesignP.PENCIL_OUTLINE,
                        old -> Naming.ask(
                                owner,
                                "Rename " + old,
                                "Rename",
                                old,
                                name -> NewName.complaint(
                                        name,
                                        taken().stream()
                                                .filter(other -> !other.equals(old))
                                                .toList()),
                                name -> session.run(new TypeVerbs.Rename(old, name), _ -> chosen.set(name)))),
                button(
                        "delete",
                        "Delete. Undo brings it back.",
                        MaterialDesignD.DELETE_OUTLINE,
                        old -> session.run(new TypeVerbs.Delete(old))));
        actions.setAlignment(Pos.CENTER);
        setVgrow(tree, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Widgets.styled(new HBox(add, Widgets.spacer(), actions), "bar"),
                        Widgets.styled(new HBox(search), "bar"),
                        tree);
        search.textProperty().subscribe((_, _) -> refresh());
        chosen.subscribe((_, _) -> select());
    }

    static String plural(Kind kind) {
        return Widgets.capitalised(kind.word()) + (kind == Kind.GROUND || kind == Kind.DATA ? "" : "s");
    }

    /** Its icon, or its kind's until it has one. */
    static Node picture(TypeEntry type, Thumbnails thumbnails, int side) {
        var picture = new ImageView();
        picture.setFitWidth(side);
        picture.setFitHeight(side);
        picture.imageProperty().bind(thumbnails.of(type));
        var symbol = new FontIcon(Icons.of(type));
        symbol.visibleProperty().bind(picture.imageProperty().isNull());
        return new StackPane(symbol, picture);
    }

    private Button button(String id, String tip, Ikon icon, Consumer<String> action) {
        Button button = Widgets.iconButton(tip, icon, () -> action.accept(chosen.get()));
        button.setId(id + "-type");
        button.disableProperty().bind(chosen.isEmpty());
        return button;
    }

    private List<String> taken() {
        return List.copyOf(session.document().catalog().all().keySet());
    }

    private void ask(String title, String button, String near, Function<String, Action> verb) {
        Naming.ask(
                owner,
                title,
                button,
                FileNames.free(near, taken()),
                name -> NewName.complaint(name, taken()),
                name -> session.run(verb.apply(name), _ -> {
                    search.clear();
                    chosen.set(name);
                }));
    }

    void refresh() {
        Catalog catalog = session.document().catalog();
        List<Item> items = catalog.all().values().stream()
                .filter(type -> Widgets.matches(
                        type.name() + " " + type.title() + " " + type.kind().word(), search.getText()))
                .sorted(Comparator.comparing(TypeEntry::kind))
                .map(type -> new Item(type.kind(), type.name(), catalog.current(type.parent()), type.isTemplate()))
                .toList();
        if (items.equals(listed)) {
            return;
        }
        listed = items;
        filling = true;
        nodes.clear();
        items.forEach(item -> nodes.put(item.name, new TreeItem<>(item)));
        Map<Kind, TreeItem<Item>> heads = new EnumMap<>(Kind.class);
        for (Item item : items) {
            TreeItem<Item> parent = nodes.get(item.parent);
            TreeItem<Item> node = Objects.requireNonNull(nodes.get(item.name));
            node.setExpanded(true);
            (parent != null && parent.getValue().kind == item.kind
                            ? parent
                            : heads.computeIfAbsent(item.kind, this::head))
                    .getChildren()
                    .add(node);
        }
        tree.getRoot().getChildren().setAll(heads.values());
        filling = false;
        select();
    }

    private TreeItem<Item> head(Kind kind) {
        var head = new TreeItem<>(new Item(kind, "", "", false));
        head.setExpanded(unfolded.contains(kind) || !search.getText().isBlank());
        head.expandedProperty().subscribe((_, open) -> {
            if (open) {
                unfolded.add(kind);
            } else {
                unfolded.remove(kind);
            }
        });
        return head;
    }

    private void select() {
        if (nodes.get(chosen.get()) instanceof TreeItem<Item> node
                && !node.equals(tree.getSelectionModel().getSelectedItem())) {
            tree.getSelectionModel().select(node);
            tree.scrollTo(Math.max(0, tree.getRow(node) - 12));
        }
    }
}
