package dev.sandtable.ui.data;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.mission.SetupVerbs;
import dev.sandtable.level.Allowed;
import dev.sandtable.level.Level;
import dev.sandtable.ui.form.Refreshable;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** A tick for each type and player: whether the one may make the other. */
final class AllowedTab extends VBox implements Refreshable {
    private final Session session;
    private final Thumbnails thumbnails;
    private final TextField search = Widgets.search("Search types");
    private final GridPane grid = Widgets.styled(new GridPane(14, 4), "inspector-body");
    private final List<Consumer<Allowed>> ticks = new ArrayList<>();
    private Object built = "";

    AllowedTab(Session session, Thumbnails thumbnails) {
        this.session = session;
        this.thumbnails = thumbnails;
        search.setMaxWidth(220);
        search.textProperty().subscribe((_, _) -> refresh());
        Node none =
                Widgets.empty(MaterialDesignA.ACCOUNT, "No unit or building types here. The data editor makes them.");
        none.visibleProperty().bind(Bindings.isEmpty(grid.getChildren()));
        var body = new StackPane(new ScrollPane(grid), none);
        setVgrow(body, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Widgets.styled(
                                new HBox(
                                        search,
                                        Widgets.label(
                                                "  What players may build, train, research and cast. A trigger can change it in play.",
                                                "muted")),
                                "bar"),
                        body);
    }

    /** Units, buildings, and whatever else their components list, such as upgrades. */
    private static List<TypeEntry> offered(Catalog catalog, Fields said) {
        var names = new HashSet<>(said.asMap().keySet());
        for (TypeEntry type : catalog.entries()) {
            if (type.kind() == Kind.UNIT || type.kind() == Kind.BUILDING) {
                names.add(type.name());
                listed(type.components(), names);
            }
        }
        return catalog.entries().stream()
                .filter(type -> names.contains(type.name()))
                .sorted(Comparator.comparing(TypeEntry::kind))
                .toList();
    }

    private static void listed(Object tree, Set<String> names) {
        if (tree instanceof Fields fields) {
            fields.asMap().values().forEach(inner -> listed(inner, names));
        } else if (tree instanceof List<?> items) {
            items.stream().filter(String.class::isInstance).forEach(name -> names.add(name.toString()));
        }
    }

    @Override
    public void refresh() {
        Level level = session.document().level();
        List<TypeEntry> types = offered(
                        session.document().catalog(), level.settings().allowed())
                .stream()
                .filter(type -> Widgets.matches(type.name() + " " + type.title(), search.getText()))
                .toList();
        if (!built.equals(List.of(types, level.players()))) {
            built = List.of(types, level.players());
            ticks.clear();
            grid.getChildren().clear();
            types.stream()
                    .collect(Collectors.groupingBy(TypeEntry::kind, TreeMap::new, Collectors.toList()))
                    .forEach((kind, family) -> addFamily(kind, family, level.players()));
        }
        ticks.forEach(tick -> tick.accept(new Allowed(level.settings().allowed())));
    }

    private void addFamily(Kind kind, List<TypeEntry> family, List<dev.sandtable.level.Player> players) {
        int row = grid.getRowCount();
        grid.add(Widgets.heading(kind.placeable() ? TypeTree.plural(kind) : "Other types"), 0, row);
        for (int player = 0; player <= players.size(); player++) {
            Label head = Widgets.label(
                    player == 0 ? "Everyone" : players.get(player - 1).name());
            head.setGraphic(
                    player == 0 ? null : Widgets.dot(players.get(player - 1).colour()));
            head.setMinWidth(70);
            GridPane.setValignment(head, VPos.BOTTOM);
            grid.add(head, 1 + player, row);
        }
        addRow(Widgets.label("All of these", "muted"), "all-" + kind.word(), family, players.size());
        for (TypeEntry type : family) {
            Label name = Widgets.label(type.title());
            name.setGraphic(TypeTree.picture(type, thumbnails, 22));
            addRow(name, type.name(), List.of(type), players.size());
        }
    }

    private void addRow(Label caption, String id, List<TypeEntry> types, int players) {
        int row = grid.getRowCount();
        List<String> names = types.stream().map(TypeEntry::name).toList();
        caption.setMinWidth(200);
        grid.add(caption, 0, row);
        IntStream.rangeClosed(0, players).forEach(player -> {
            var box = new CheckBox();
            box.setId("allow-" + id + "-" + player);
            box.setAccessibleText(caption.getText() + (player == 0 ? " for everyone" : " for player " + player));
            box.setOnAction(_ -> session.fromPanel(new SetupVerbs.Allow(names, box.isSelected(), player)));
            ticks.add(allowed -> {
                Set<Boolean> answers = names.stream()
                        .flatMap(name -> IntStream.rangeClosed(1, players)
                                .filter(each -> player == 0 || each == player)
                                .mapToObj(each -> allowed.allows(name, each)))
                        .collect(Collectors.toSet());
                box.setIndeterminate(answers.size() > 1);
                box.setSelected(!answers.contains(false));
            });
            grid.add(box, 1 + player, row);
        });
    }
}
