package dev.sandtable.ui.model;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Model;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Art;
import dev.sandtable.edit.FarmCooking;
import dev.sandtable.edit.LevelVerbs;
import dev.sandtable.edit.Play;
import dev.sandtable.edit.State;
import dev.sandtable.edit.Workspace;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.edit.entity.EntityVerbs;
import dev.sandtable.edit.play.PlayVerbs;
import dev.sandtable.edit.window.WindowAction;
import dev.sandtable.history.Document;
import dev.sandtable.history.Source;
import dev.sandtable.level.Language;
import dev.sandtable.links.Usages;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.project.Project;
import dev.sandtable.recovery.Reports;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Widgets;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** One open project as the JavaFX thread sees it. Verbs go out through {@link #run}; their effects come back as properties. */
public final class Session implements AutoCloseable {
    /** A line to show over the viewport for a moment. */
    public record Notice(String text, boolean error, Instant time) {}

    private static final int MOST_LOG_ENTRIES = 2000;
    private static final int MOST_MODELS_KEPT = 8;

    private final Workspace workspace;
    private final Toolbox tools = new Toolbox();
    private final ObjectProperty<State> state;
    private final ObjectProperty<Art.Status> art = new SimpleObjectProperty<>(Art.Status.STARTING);
    private final ObjectProperty<Subject> subject = new SimpleObjectProperty<>(new Subject.Selection());
    private final ObjectProperty<@Nullable Notice> notice = new SimpleObjectProperty<>();
    private final ObservableList<Log.Entry> log = FXCollections.observableArrayList();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final LinkedHashMap<Hash, Model> models = new LinkedHashMap<>(16, 0.75f, true);
    private final ObjectProperty<MatchRunner.@Nullable Status> match = new SimpleObjectProperty<>();
    private final LiveEditing live = new LiveEditing(this);
    private final CompletableFuture<Assets> firstArt = new CompletableFuture<>();
    private final Chores chores;
    private final Checker checker;
    private final Lens lens;
    private final Scope scope;
    private final ChangeReview audit;
    private final Balance balance;
    private final ObjectProperty<FarmCooking.Status> farmCook;
    private final Conflicts conflicts;
    private final Runnable stopLogging;
    private final TypeMaking typeMaking = new TypeMaking(this);
    private Function<WindowAction, Object> window = _ -> {
        throw new IllegalStateException("The session has no window");
    };
    private Consumer<Action> onVerb = _ -> {};
    private Runnable onUnexpected = () -> {};
    private Consumer<Fields> onRefreshed = _ -> {};
    private boolean closed;

    private final Property<Optional<Language>> language = new SimpleObjectProperty<>(Optional.empty());

    public Session(Workspace workspace) {
        this.workspace = workspace;
        state = new SimpleObjectProperty<>(workspace.state());
        stopLogging = Log.listen(entry -> Platform.runLater(() -> logged(entry)));
        workspace.listen(new Mailbox<>(_ -> catchUp()));
        var savedTypes = new Mailbox<Boolean>(_ -> refresh());
        chores = new Chores(workspace);
        var news = new Mailbox<Art.Status>(art::set);
        workspace.watchArt(
                news.andThen(status -> {
                    if (!status.isBusy()) {
                        firstArt.complete(status.assets());
                    }
                }),
                () -> savedTypes.accept(true));
        lens = new Lens(state, tools);
        scope = new Scope(state, match);
        audit = new ChangeReview(state);
        balance = new Balance(workspace.lab(), state);
        farmCook = new SimpleObjectProperty<>(workspace.farmCooking().status());
        workspace.farmCooking().listen(new Mailbox<>(farmCook::set));
        conflicts = new Conflicts(state);
        checker = new Checker(workspace, state, art, match);
        var ticks = new Mailbox<Boolean>(_ -> readMatch());
        workspace.watchMatches(() -> ticks.accept(true));
        Places.link(this);
    }

    public Workspace workspace() {
        return workspace;
    }

    public Project project() {
        return state.get().project();
    }

    public Document document() {
        return state.get().document();
    }

    public Chores chores() {
        return chores;
    }

    /** Completes on the cooker's thread when its first round ends, however busy this one is. */
    public CompletionStage<Assets> firstArt() {
        return firstArt;
    }

    public Lens lens() {
        return lens;
    }

    public Balance balance() {
        return balance;
    }

    public ObservableValue<FarmCooking.Status> farmCook() {
        return farmCook;
    }

    public Scope scope() {
        return scope;
    }

    public ChangeReview audit() {
        return audit;
    }

    public Conflicts conflicts() {
        return conflicts;
    }

    public TypeMaking typeMaking() {
        return typeMaking;
    }

    public Toolbox tools() {
        return tools;
    }

    public ObservableValue<State> state() {
        return state;
    }

    public ObservableValue<Boolean> playing() {
        return playing;
    }

    public LiveEditing live() {
        return live;
    }

    /** Whether a match has the mouse and keys, so that the tools do not. */
    public ObservableValue<Boolean> commanding() {
        return live.commanding();
    }

    /** False while a match has the mouse and keys. */
    public ObservableValue<Boolean> whileEditing(Predicate<State> test) {
        return commanding().flatMap(on -> state.map(now -> !on && test.test(now)));
    }

    /** Null while no match is running. */
    public ObservableValue<MatchRunner.@Nullable Status> match() {
        return match;
    }

    /** {@code cancel} runs after each failure that is the program's own fault, on whichever thread that happened. */
    public void onUnexpected(Runnable cancel) {
        onUnexpected = cancel;
    }

    /** {@code listener} gets the answer of each {@link #refresh}. */
    public void onRefreshed(Consumer<Fields> listener) {
        onRefreshed = listener;
    }

    /** Takes in what other programs have changed. */
    public void refresh() {
        if (!closed) {
            run(new LevelVerbs.Refresh(), clashes -> onRefreshed.accept((Fields) clashes));
        }
    }

    public ObservableValue<Art.Status> art() {
        return art;
    }

    public ObservableValue<List<Finding>> findings() {
        return checker.findings;
    }

    /** What refers to what, as of the last lull in cooking. */
    public ObservableValue<Usages> usages() {
        return checker.usages;
    }

    /** What matches show their text in; empty for the player's own. */
    public Property<Optional<Language>> language() {
        return language;
    }

    public Property<Subject> subject() {
        return subject;
    }

    public ObservableValue<@Nullable Notice> notice() {
        return notice;
    }

    public ObservableList<Log.Entry> log() {
        return log;
    }

    /** Logs good news and shows it over the viewport. */
    public void announce(String text) {
        Log.info(text);
        notice.set(new Notice(text, false, Instant.now()));
    }

    /** Runs a verb for a menu item, a shortcut or a dialog. */
    public void run(Action action) {
        run(action, _ -> {});
    }

    /** {@code then} gets the answer on the JavaFX thread, with the properties up to date. A refusal is shown instead. */
    public void run(Action action, Consumer<Object> then) {
        run(action, Source.MENU, then);
    }

    public void run(Action action, Source source, Consumer<Object> then) {
        attempt(action, source, then, BadInput.class, Session::report);
    }

    /** Runs a verb for a field or button of a panel. */
    public void fromPanel(Action action) {
        fromPanel(action, _ -> {});
    }

    public void fromPanel(Action action, Consumer<Object> then) {
        run(action, Source.INSPECTOR, then);
    }

    /** As {@link #run}, but one kind of refusal goes to {@code refused}, which can ask the user what to do. */
    public <E extends BadInput> void attempt(Action action, Consumer<Object> then, Class<E> kind, Consumer<E> refused) {
        attempt(action, Source.MENU, then, kind, refused);
    }

    public <E extends BadInput> void attempt(
            Action action, Source source, Consumer<Object> then, Class<E> kind, Consumer<E> refused) {
        onVerb.accept(action);
        if (action instanceof WindowAction verb) {
            try {
                then.accept(carryOut(verb));
            } catch (BadInput | FieldError e) {
                report(e);
            }
            return;
        }
        Document before = document();
        var _ = workspace
                .submit(action, source)
                .whenComplete((answer, failure) -> Platform.runLater(() -> {
                    catchUp();
                    if (failure == null) {
                        if (action instanceof EntityVerbs.Select) {
                            subject.set(new Subject.Selection());
                        }
                        if (!(action instanceof PlayVerbs.StepTicks || action instanceof PlayVerbs.Start)) {
                            live.showEditSince(before);
                        }
                        then.accept(answer);
                    } else if (kind.isInstance(failure)) {
                        refused.accept(kind.cast(failure));
                    } else {
                        report(failure);
                    }
                }));
    }

    /** A menu item or button that always runs the same verb. */
    public <V extends Record & Action> Command command(String label, @Nullable Ikon icon, String keys, V verb) {
        return Command.of(verb.getClass(), label, icon, keys, () -> run(verb));
    }

    /** Gives it what carries out the window's verbs. */
    public void attach(Function<WindowAction, Object> controls) {
        window = controls;
    }

    /** {@code listener} hears of each verb that the window asks for. */
    public void onVerb(Consumer<Action> listener) {
        onVerb = listener;
    }

    /** Runs a verb of the window's at once, and throws its refusal. */
    public Object carryOut(WindowAction verb) {
        if (closed) {
            throw new BadInput("", "the project has been closed", "Connect to the one that is open now");
        }
        chores.finish();
        catchUp();
        return window.apply(verb);
    }

    /** Logs a failure in the user's words where it has any. */
    public static void report(Throwable failure) {
        switch (failure) {
            case BadInput bad ->
                Log.error(
                        bad.problem().file().isEmpty()
                                ? Widgets.capitalised(bad.problem().message())
                                : bad.problem().toString());
            case FieldError error -> Log.error(error.in("", 0).toString());
            default -> Log.error("Something failed unexpectedly, and the level is unchanged: " + failure, failure);
        }
    }

    /** The model as it is cooked now. */
    public Optional<Model> model(AssetPath path) {
        Assets assets = art.get().assets();
        if (models.size() > MOST_MODELS_KEPT) {
            models.pollFirstEntry();
        }
        return assets.hash(new AssetKey(path, Usage.MODEL))
                .map(hash -> models.computeIfAbsent(hash, _ -> Model.read(assets.blob(hash))));
    }

    /** Answers and the mailbox race, so this takes the newest state rather than what either carried. */
    private void catchUp() {
        State next = workspace.state();
        State before = state.get();
        if (!next.selection().equals(before.selection()) && !next.selection().isEmpty()) {
            subject.set(new Subject.Selection());
        }
        if (before.play().isPresent()
                && next.play().isEmpty()
                && next.document().level().size() != before.document().level().size()) {
            notice.set(new Notice("The match has stopped, because the map has another size.", false, Instant.now()));
        }
        Losses.between(before, next).ifPresent(this::announce);
        state.set(next);
        playing.set(next.play().isPresent());
        live.follow(before, next);
        readMatch();
    }

    private void readMatch() {
        Optional<Play> play = state.get().play();
        boolean hadEnded = match.get() instanceof MatchRunner.Status last && last.ended();
        MatchRunner.Status status =
                play.map(running -> running.runner().status()).orElse(null);
        match.set(status);
        if (status != null && status.ended() && !hadEnded) {
            play.flatMap(Play::replay)
                    .ifPresent(replay -> run(
                            new PlayVerbs.Pause(true),
                            position -> ReplayVerdict.tell(replay, (Fields) position, this::announce)));
        }
    }

    private void logged(Log.Entry entry) {
        if (log.size() >= MOST_LOG_ENTRIES) {
            log.remove(0, MOST_LOG_ENTRIES / 10);
        }
        log.add(entry);
        if (!closed && Reports.isUnexpected(entry)) {
            onUnexpected.run();
        }
        if (entry.severity() != Log.Severity.INFO) {
            notice.set(new Notice(entry.text(), true, entry.time()));
        }
    }

    @Override
    public void close() {
        closed = true;
        chores.drop();
        stopLogging.run();
        checker.close();
        lens.close();
        scope.close();
        audit.close();
        workspace.close();
    }
}
