package dev.sandtable.ui;

import dev.sandtable.edit.State;
import dev.sandtable.edit.play.RerunVerbs;
import dev.sandtable.edit.window.ScopeVerbs;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.model.Session;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** The commands that re-run a match and look into it. */
record ScopeMenus(Session session) {
    MenuItem automatic() {
        ObservableValue<Boolean> on =
                session.state().map(state -> state.reruns().automatic());
        return Command.of(
                        RerunVerbs.Automatic.class,
                        "Re-run after each edit",
                        null,
                        "",
                        () -> session.run(new RerunVerbs.Automatic(!on.getValue())))
                .checkItem(on);
    }

    MenuItem dismiss() {
        return session.command("Dismiss the re-run", null, "Shift+F9", new RerunVerbs.Dismiss())
                .when(session.state()
                        .map(State::reruns)
                        .map(now -> now.running().isPresent() || now.last().isPresent()))
                .menuItem();
    }

    Menu overlays() {
        var menu = new Menu("Overlays in play", new FontIcon(MaterialDesignE.EYE_OUTLINE));
        menu.getItems()
                .addAll(
                        toggle(
                                "Flow field",
                                ScopeVerbs.Options::showsFlow,
                                on -> new ScopeVerbs.Options(on, null, null, null)),
                        toggle(
                                "Ghosts of the old run",
                                ScopeVerbs.Options::showsGhosts,
                                on -> new ScopeVerbs.Options(null, null, null, on)),
                        new SeparatorMenuItem());
        IntStream.rangeClosed(0, dev.sandtable.level.Player.MOST)
                .mapToObj(this::sight)
                .forEach(menu.getItems()::add);
        return menu;
    }

    private MenuItem sight(int player) {
        MenuItem item = toggle(
                player == 0 ? "Sight of the selected units" : "Sight of player " + player,
                now -> now.showsSight() && now.sightPlayer() == player,
                on -> new ScopeVerbs.Options(null, on, player, null));
        item.visibleProperty()
                .bind(session.state()
                        .map(state ->
                                player <= state.document().level().players().size()));
        return item;
    }

    private MenuItem toggle(
            String label, Predicate<ScopeVerbs.Options> isOn, Function<Boolean, ScopeVerbs.Options> set) {
        ObservableValue<Boolean> on = session.scope().options().map(isOn::test);
        return Command.of(ScopeVerbs.Options.class, label, null, "", () -> session.run(set.apply(!on.getValue())))
                .checkItem(on);
    }

    /** The cards share the tools' column, where they hide none of the match. */
    Region cardsUnder(Region tools, Consumer<dev.sandtable.level.Point> look) {
        VBox.setVgrow(tools, Priority.ALWAYS);
        tools.setMinHeight(0);
        var column = new VBox(tools, new RerunCard(session, look), new ScopeKey(session));
        column.setMinHeight(0);
        return column;
    }
}
