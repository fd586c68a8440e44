package dev.sandtable.ui.inspector;

import dev.sandtable.edit.State;
import dev.sandtable.edit.window.TriggerViewVerbs;
import dev.sandtable.level.Level;
import dev.sandtable.level.TriggerSpot;
import dev.sandtable.level.Value;
import dev.sandtable.survey.Uses;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.ui.form.Refreshable;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The statements of triggers that name something. It takes no room where a level has no triggers or variables. */
final class UsedBy extends VBox implements Refreshable {
    private static final int MOST_LISTED = 30;

    private final Session session;
    private final Function<Sentences, List<Uses.Use>> find;
    private @Nullable List<Uses.Use> shown;

    UsedBy(Session session, Predicate<Value.Ref> wanted) {
        this(sentences -> Uses.of(sentences, wanted), session);
    }

    static UsedBy type(Session session, String name) {
        return new UsedBy(
                sentences -> Uses.ofType(
                        sentences,
                        written -> session.document().catalog().current(written).equals(name)),
                session);
    }

    private UsedBy(Function<Sentences, List<Uses.Use>> find, Session session) {
        this.session = session;
        this.find = find;
        setId("used-by");
        setSpacing(2);
        refresh();
    }

    @Override
    public void refresh() {
        State state = session.state().getValue();
        Level level = state.document().level();
        setVisible(!level.mission().triggers().isEmpty()
                || !level.mission().variables().isEmpty());
        setManaged(isVisible());
        List<Uses.Use> uses = isVisible() ? find.apply(new Sentences(Vocabulary.of(state.module()), level)) : List.of();
        if (uses.equals(shown)) {
            return;
        }
        shown = uses;
        getChildren().setAll(Widgets.heading("Used by"));
        uses.stream()
                .limit(MOST_LISTED)
                .forEach(use -> getChildren().addAll(title(session, use), Widgets.note(use.sentence())));
        if (uses.isEmpty() || uses.size() > MOST_LISTED) {
            getChildren()
                    .add(Widgets.note(
                            uses.isEmpty() ? "No trigger." : "And " + (uses.size() - MOST_LISTED) + " more."));
        }
    }

    static Node title(Session session, Uses.Use use) {
        if (!(use.spot() instanceof TriggerSpot spot)) {
            return Widgets.label(use.where());
        }
        var link = new Hyperlink(use.where());
        link.setMnemonicParsing(false);
        link.setOnAction(_ -> session.run(TriggerViewVerbs.Show.of(spot)));
        return link;
    }
}
