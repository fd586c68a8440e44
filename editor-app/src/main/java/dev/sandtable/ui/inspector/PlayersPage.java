package dev.sandtable.ui.inspector;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.kit.CommitField;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.model.Toolbox;
import dev.sandtable.ui.model.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A line for each player, with its colour, name, team and start location, and under it who plays it and its components. */
record PlayersPage(Session session, Forms forms, Viewpoint viewport) {
    static List<Entity> starts(Level level) {
        return level.entities().stream()
                .filter(entity -> entity.type().equals(Entity.START))
                .toList();
    }

    List<Node> nodes() {
        Level level = session.document().level();
        List<Entity> starts = starts(level);
        var nodes = new ArrayList<Node>();
        for (int number = 1; number <= level.players().size(); number++) {
            Node components = new ComponentForms(session, forms).player(number);
            nodes.addAll(
                    List.of(row(level, number, starts), control(level.player(number), number, components), components));
        }
        if (level.players().size() < Player.MOST) {
            nodes.add(Widgets.button(
                    "Add a player", MaterialDesignP.PLUS, () -> session.fromPanel(new LevelVerbs.AddPlayer())));
        }
        nodes.addAll(List.of(
                Widgets.heading("Always there"),
                fixed(level.player(0), "fights nobody"),
                fixed(level.player(Player.HOSTILE), "fights every player")));
        return nodes;
    }

    private Node control(Player player, int number, Node components) {
        var control = new Chooser(
                () -> Stream.of(Player.Control.values())
                        .map(each -> new FormModel.Option(each, caption(each)))
                        .toList(),
                chosen -> session.fromPanel(new LevelVerbs.SetPlayer(number, Fields.of("control", chosen))));
        control.setText(caption(player.control()));
        control.setId("control-" + number);
        control.setTooltip(
                Widgets.tip("Who gives its orders. A closed player is left out of the match, with all that it owns."));
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        var unfold = new ToggleButton("Components");
        unfold.setSelected(!TypeEntry.componentsIn(player.rest()).isEmpty());
        unfold.setVisible(unfold.isSelected()
                || session.state().getValue().module().components().values().stream()
                        .anyMatch(declared -> declared.places().contains(dev.sandtable.api.Component.Place.PLAYER)));
        unfold.setManaged(unfold.isVisible());
        components.visibleProperty().bind(unfold.selectedProperty());
        components.managedProperty().bind(unfold.selectedProperty());
        unfold.setMaxHeight(Double.MAX_VALUE);
        var row = new HBox(3, control, unfold);
        VBox.setMargin(row, new Insets(-3, 0, 4, 0));
        return row;
    }

    private static String caption(Player.Control control) {
        return switch (control) {
            case HUMAN -> "Played by a person";
            case NOBODY -> "Played by nobody";
            case WEAK, NORMAL, STRONG -> Widgets.capitalised(control.name()) + " computer";
            case CLOSED -> "Closed";
        };
    }

    private Node row(Level level, int number, List<Entity> starts) {
        Player player = level.player(number);
        BiConsumer<String, Object> set =
                (field, value) -> session.fromPanel(new LevelVerbs.SetPlayer(number, Fields.of(field, value)));
        ColorPicker colour = Widgets.styled(
                Keyboard.named(new ColorPicker(Widgets.color(player.colour())), "Colour of player " + number),
                "swatch");
        colour.setOnAction(_ -> set.accept("colour", Widgets.hex(colour.getValue())));
        colour.setTooltip(Widgets.tip("Player " + number + "'s colour"));
        var name = Keyboard.named(new CommitField(typed -> set.accept("name", typed)), "Name of player " + number);
        name.show(player.name());
        HBox.setHgrow(name, Priority.ALWAYS);
        var team = new Chooser(
                () -> IntStream.rangeClosed(1, Player.MOST)
                        .mapToObj(each -> new FormModel.Option(each, "Team " + each))
                        .toList(),
                chosen -> set.accept("team", chosen));
        team.setText("Team " + player.team());
        team.setTooltip(Widgets.tip("Players of one team do not fight each other."));
        team.setMinWidth(Region.USE_PREF_SIZE);
        Button remove = Widgets.iconButton(
                "Remove this player. What it owns becomes neutral.",
                MaterialDesignC.CLOSE,
                () -> session.fromPanel(new LevelVerbs.RemovePlayer(number)));
        remove.setDisable(level.players().size() == 1);
        Button start = starts.stream()
                .filter(entity -> entity.player() == number)
                .findFirst()
                .map(found -> showing(found, player))
                .orElseGet(() -> placing(number));
        start.setId("start-" + number);
        return new HBox(3, colour, name, team, start, remove);
    }

    private Button showing(Entity start, Player player) {
        Button button = Widgets.iconButton(
                "Starts at " + Math.round(start.x()) + ", " + Math.round(start.z()) + ". Click to look there.",
                MaterialDesignF.FLAG,
                () -> viewport.lookAt(start.position()));
        button.setStyle("-color-button-fg: " + player.colour());
        return button;
    }

    private Button placing(int number) {
        return Widgets.iconButton(
                "No start location yet. Click, then click the map to place it.",
                MaterialDesignF.FLAG_PLUS_OUTLINE,
                () -> {
                    Toolbox tools = session.tools();
                    tools.kind.set(ToolKind.PLACE);
                    tools.place.type.set(Entity.START);
                    tools.place.player.set(number);
                    viewport.requestFocus();
                });
    }

    private static Node fixed(Player side, String about) {
        return Widgets.styled(
                new HBox(Widgets.dot(side.colour()), Widgets.label(side.name()), Widgets.label(about, "muted")), "row");
    }
}
