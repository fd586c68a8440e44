package dev.sandtable.ui.data;

import dev.sandtable.level.Level;
import dev.sandtable.ui.form.Refreshable;
import dev.sandtable.ui.inspector.ComponentForms;
import dev.sandtable.ui.inspector.Forms;
import dev.sandtable.ui.inspector.Page;
import dev.sandtable.ui.inspector.PageStack;
import dev.sandtable.ui.inspector.SettingsForms;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.layout.HBox;

/** How a match on the level is played and won, and what each player starts with. Most of it is the game's components. */
final class RulesTab extends HBox implements Refreshable {
    private final Session session;
    private final Forms forms;
    private final PageStack match =
            new PageStack(List.of(Widgets.label("How the level is played", "inspector-title")), List.of());
    private final PageStack players =
            new PageStack(List.of(Widgets.label("What each player starts with", "inspector-title")), List.of());

    RulesTab(Session session, Forms forms) {
        this.session = session;
        this.forms = forms;
        LevelWindow.fill(this, match, players);
    }

    @Override
    public void refresh() {
        Level level = session.document().level();
        var components = new ComponentForms(session, forms);
        match.show(List.of(
                new Page("", "", () -> List.of(components.levelInFull(), new SettingsForms(forms).level("match")))));
        players.show(IntStream.rangeClosed(1, level.players().size())
                .mapToObj(number -> new Page(
                        number + " " + level.player(number).name(),
                        number,
                        () -> List.of(
                                components.playerInFull(number),
                                Widgets.note("Its units and buildings are those that are placed on the map."))))
                .toList());
    }
}
