package dev.sandtable.edit;

import dev.sandtable.area.Clipping;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.Log;
import dev.sandtable.history.Document;
import dev.sandtable.history.FileChange;
import dev.sandtable.history.History;
import dev.sandtable.history.Source;
import dev.sandtable.lab.Lab;
import dev.sandtable.level.Entities;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Patch;
import dev.sandtable.links.Usages;
import dev.sandtable.playtest.Playtest;
import dev.sandtable.project.Project;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What verbs act on: the history, the selection and the files behind them. Document thread only. */
public final class Desk {
    /** {@code result} is the edit's own, and {@code shown} has the level's symmetry too. */
    private record Preview(Edit edit, Document result, Document shown) {}

    private final Store store;
    private final Art art;
    private final Code code;
    private final Lab lab = new Lab();
    private final FarmCooking farmCooking;
    private final Playtest playtest = new Playtest();
    private final Reruns reruns = new Reruns(this);
    private final Matches matches = new Matches(reruns::forget);
    private final Keeper keeper;
    private History history;
    private Source source = Source.DISK;
    private Set<EntityId> selection = Set.of();
    private @Nullable Preview preview;
    private Optional<Clipping> clipboard = Optional.empty();

    Desk(Store store) {
        this.store = store;
        this.art = new Art(store.project());
        this.code = new Code(store.project());
        this.farmCooking = new FarmCooking(store.project());
        this.keeper = new Keeper(this, store);
        this.history = History.startingAt("Open " + store.levelName(), store.saved());
        followPrefabs();
    }

    public State state() {
        Document shown = preview != null ? preview.shown() : document();
        return new State(
                project(),
                store.levelName(),
                history,
                shown,
                selection,
                store.isDirty(document()),
                store.types(),
                code.status(),
                matches.current(),
                matches.hasRecording(),
                reruns.status(),
                playtest.status().desync(),
                clipboard);
    }

    /** It outlasts the level that it was copied from. */
    public Optional<Clipping> clipboard() {
        return clipboard;
    }

    public void clipboard(Clipping copied) {
        clipboard = Optional.of(copied);
    }

    public Project project() {
        return store.project();
    }

    public Art art() {
        return art;
    }

    public Code code() {
        return code;
    }

    /** As {@link State#module}, after waiting for the compiler. */
    public GameModule module() {
        return code.latest().module();
    }

    /** Whether the running match has yet to be offered the newest code or document. */
    boolean isMatchBehind() {
        return matches.isBehind(code.status().runnable(), document());
    }

    public void updateMatch() {
        updateMatch(Set.of());
    }

    public void updateMatch(Set<Long> unmoved) {
        boolean edited = matches.lacks(document());
        matches.update(code.status().runnable(), document(), unmoved);
        if (edited && unmoved.isEmpty()) {
            reruns.edited();
        }
    }

    public Lab lab() {
        return lab;
    }

    public FarmCooking farmCooking() {
        return farmCooking;
    }

    public Playtest playtest() {
        return playtest;
    }

    Keeper keeper() {
        return keeper;
    }

    Outside outside() {
        return new Outside(this, store);
    }

    /** Takes in what other programs have saved. Reading every type would slow the editor's Play, so there it is done only after a file has been written. */
    public void takeInBeforePlay() {
        if (!code.isWatched() || store.isStale()) {
            outside()
                    .takeIn()
                    .levelFault()
                    .ifPresent(fault -> Log.warn(fault + " The level is played as it was last read."));
        }
    }

    Restoring restoring() {
        return new Restoring(this, store);
    }

    public Reruns reruns() {
        return reruns;
    }

    public Matches matches() {
        return matches;
    }

    public Document document() {
        return history.document();
    }

    /** Where the steps come from, until the next verb begins. */
    void source(Source next) {
        source = next;
    }

    /** Adds the edit to the history, and tells what it did to the level. */
    public Patch commit(Edit edit) {
        return commit(edit.label(), applied(edit).shown());
    }

    public Patch commit(String label, Document next) {
        return commit(label, next, List.of());
    }

    public Patch commit(String label, Document next, List<? extends FileChange> files) {
        Level before = document().level();
        store.change(files);
        show(history.then(label, source, next, files));
        return Patch.between(before, next.level());
    }

    boolean isLevelEdited() {
        return !document().level().equals(store.saved().level());
    }

    /** Makes all that has happened since {@code before} one step. */
    public void squash(History before, String label, List<FileChange> files) {
        show(before.then(label, source, document(), files));
    }

    /** Takes back all that has happened since {@code before}, and leaves nothing to redo. */
    public void rollBack(State before, List<FileChange> files) {
        show(before.history());
        selection = before.selection();
        clipboard = before.clipboard();
        store.change(files.reversed().stream().map(FileChange::reversed).toList());
    }

    /** For a step that has a source of its own, whichever verb brought it about. */
    void commit(String label, Source from, Document next) {
        show(history.then(label, from, next, List.of()));
    }

    public void preview(Edit edit) {
        preview = applied(edit);
    }

    public void discardPreview() {
        preview = null;
    }

    /** Stops short, and throws, at a step whose files cannot be changed. */
    void goTo(int step) {
        int target = history.at(step).position();
        int at = history.position();
        try {
            for (; at > target; at--) {
                store.change(history.steps().get(at).files().reversed().stream()
                        .map(FileChange::reversed)
                        .toList());
            }
            for (; at < target; at++) {
                store.change(history.steps().get(at + 1).files());
            }
        } finally {
            show(history.at(at));
        }
    }

    /** What refers to what, now. */
    public Usages usages() {
        return art.graph().scan(store.types(), document().catalog(), art.withUnreadableModels());
    }

    public void select(Collection<EntityId> ids) {
        selection = Set.copyOf(ids);
    }

    void startLevel(String name, Level level) {
        matches.stopBecause("a new level was made");
        store.start(name, level);
        show(History.startingAt("New level " + name, document().withLevel(level)));
    }

    void openLevel(String name) {
        show(History.startingAt("Open " + name, document().withLevel(store.open(name))));
        matches.stopBecause("the level " + name + " was opened");
        followPrefabs();
    }

    void revert(String label) {
        commit(label, store.saved());
        outside().refresh();
    }

    /** A prefab may have changed while another level was open. */
    private void followPrefabs() {
        show(history.then("Update prefab instances", Source.DISK, document().withPrefabsFollowed(), List.of()));
    }

    private Preview applied(Edit edit) {
        Document before = document();
        Document result =
                preview == null ? edit.apply(before) : edit.applyAfter(preview.edit(), preview.result(), before);
        return new Preview(
                edit,
                result,
                edit.mirrored() ? result.withLevel(Seams.echoed(before.level(), result.level())) : result);
    }

    public void show(History next) {
        history = next;
        art.want(document());
        preview = null;
        Entities entities = document().level().entities();
        if (selection.stream().anyMatch(id -> entities.get(id) == null)) {
            select(selection.stream().filter(id -> entities.get(id) != null).toList());
        }
    }
}
