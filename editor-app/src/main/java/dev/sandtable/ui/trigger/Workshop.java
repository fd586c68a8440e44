package dev.sandtable.ui.trigger;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.mission.TriggerClipVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.Variable;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.viewport.Picking;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** What the parts of the trigger editor share. They read the level again when it changes, and only while they show. */
final class Workshop {
    final Session session;
    final Picking picking;
    final Thumbnails thumbnails;
    final Finder finder;
    final BooleanProperty showing = new SimpleBooleanProperty();
    private final List<Runnable> readers = new ArrayList<>();
    private Vocabulary vocabulary;
    private Optional<Value.Ref> open = Optional.empty();

    @SuppressWarnings("ReferenceEquality")
    Workshop(Session session, Picking picking, Thumbnails thumbnails) {
        this.session = session;
        this.picking = picking;
        this.thumbnails = thumbnails;
        finder = new Finder(picking::show);
        vocabulary = Vocabulary.of(session.state().getValue().module());
        session.state().subscribe((before, now) -> {
            boolean recompiled = before.module() != now.module();
            if (recompiled) {
                vocabulary = Vocabulary.of(now.module());
                finder.refresh();
            }
            if (recompiled || before.document() != now.document()) {
                read();
            }
        });
        session.findings().subscribe((_, _) -> read());
        showing.subscribe((_, _) -> read());
    }

    void onChange(Runnable reader) {
        readers.add(reader);
    }

    private void read() {
        if (showing.get()) {
            readers.forEach(Runnable::run);
        }
    }

    void open(Value.Ref ref) {
        if (!open.equals(Optional.of(ref))) {
            open = Optional.of(ref);
            finder.close();
            read();
        }
    }

    /** The trigger or variable that shows. After a deletion there is none, until that is undone. */
    Optional<Mission.Item> opened() {
        return open.map(mission()::get);
    }

    Optional<Trigger> trigger() {
        return opened().filter(Trigger.class::isInstance).map(Trigger.class::cast);
    }

    Level level() {
        return session.document().level();
    }

    Mission mission() {
        return level().mission();
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    Sentences sentences() {
        return new Sentences(vocabulary, level());
    }

    void run(Action verb) {
        session.fromPanel(verb);
    }

    /** Runs a verb that answers the id of what it made. */
    void make(Action verb, Consumer<EntityId> then) {
        session.fromPanel(verb, answer -> then.accept(EntityId.parse(String.valueOf(((Fields) answer).get("id")))));
    }

    /** Runs a verb that answers the ids of what it made. */
    void makeAll(Action verb, Consumer<List<EntityId>> then) {
        session.fromPanel(
                verb,
                answer -> then.accept(((List<?>) Objects.requireNonNull(((Fields) answer).get("ids")))
                        .stream().map(id -> EntityId.parse(id.toString())).toList()));
    }

    /** Through the system's clipboard, so that triggers travel between levels, projects and people. */
    void copy(TriggerClipVerbs.Copy verb, Runnable then) {
        session.fromPanel(verb, answer -> {
            session.run(new WindowVerbs.CopyText(String.valueOf(((Fields) answer).get("text"))));
            then.run();
        });
    }

    static String copied() {
        return Objects.requireNonNullElse(
                javafx.scene.input.Clipboard.getSystemClipboard().getString(), "");
    }

    /** {@code stem}, numbered if a variable of the level or of the open trigger has that name. */
    String freeVariableName(String stem) {
        Set<String> taken = Stream.concat(
                        mission().variables().stream(), trigger().stream().flatMap(owner -> owner.variables().stream()))
                .map(Variable::name)
                .collect(Collectors.toSet());
        String name = stem;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + " " + number;
        }
        return name;
    }
}
