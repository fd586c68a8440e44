package dev.sandtable.ui.panel;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.kit.CommitField;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.model.Toolbox;
import dev.sandtable.ui.model.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A line for each player, with its colour, name, team and start location. */
record PlayersPage(Session session, Viewpoint viewport) {
    List<Node> nodes() {
        Level level = session.document().level();
        List<Entity> starts = level.entities().stream()
                .filter(entity -> entity.type().equals(Entity.START))
                .toList();
        var nodes = new ArrayList<Node>();
        for (int number = 1; number <= level.players().size(); number++) {
            nodes.add(row(level, number, starts));
        }
        if (level.players().size() < Player.MOST) {
            nodes.add(Widgets.button(
                    "Add a player", MaterialDesignP.PLUS, () -> session.run(new LevelVerbs.AddPlayer())));
        }
        nodes.addAll(List.of(
                Widgets.heading("Always there"),
                fixed(level.player(0), "fights nobody"),
                fixed(level.player(Player.HOSTILE), "fights every player")));
        return nodes;
    }

    private Node row(Level level, int number, List<Entity> starts) {
        Player player = level.player(number);
        BiConsumer<String, Object> set =
                (field, value) -> session.run(new LevelVerbs.SetPlayer(number, Fields.of(field, value)));
        ColorPicker colour = Widgets.styled(new ColorPicker(Widgets.color(player.colour())), "swatch");
        colour.setOnAction(_ -> set.accept("colour", Widgets.hex(colour.getValue())));
        colour.setTooltip(Widgets.tip("Player " + number + "'s colour"));
        var name = new CommitField(typed -> set.accept("name", typed));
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
                () -> session.run(new LevelVerbs.RemovePlayer(number)));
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
