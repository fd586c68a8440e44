package dev.sandtable.edit;

import dev.sandtable.history.Document;
import dev.sandtable.recovery.Journal;
import dev.sandtable.recovery.Presence;
import dev.sandtable.recovery.Reports;
import dev.sandtable.recovery.Work;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The desk's side of the journal. It keeps nothing until it is started. Document thread only. */
final class Keeper implements AutoCloseable {
    private record Kept(Presence presence, Journal journal, Reports reports) {}

    private final Desk desk;
    private final Store store;

    /** The blank level that stands in for one that cannot be opened is nobody's work. */
    private final Document opened;

    private @Nullable Kept kept;
    private @Nullable Work noted;

    Keeper(Desk desk, Store store) {
        this.desk = desk;
        this.store = store;
        this.opened = store.saved();
    }

    void start(String host, Reports reports) {
        var presence = new Presence(store.project(), host);
        kept = new Kept(presence, new Journal(store.project(), presence.journal()), reports);
    }

    List<Presence.Other> others() {
        return kept == null ? List.of() : kept.presence.others();
    }

    /** Hands the document to the journal if it has changed. It costs no more than telling whether that is dirty. */
    @SuppressWarnings("ReferenceEquality")
    void note(State state) {
        if (kept == null) {
            return;
        }
        Document now = state.document();
        Document base = store.saved();
        if (!state.dirty() || (store.neverSaved() && now.level() == opened.level() && now.equals(base))) {
            if (noted != null) {
                noted = null;
                kept.journal.clear();
            }
        } else if (noted == null
                || noted.document() != now
                || noted.base().level() != base.level()
                || noted.base().catalog() != base.catalog()
                || !noted.level().equals(state.levelName())) {
            int before = noted != null && noted.level().equals(state.levelName()) ? noted.steps() : 0;
            int steps = before + (noted != null && noted.document() == now ? 0 : 1);
            noted = new Work(
                    state.levelName(),
                    store.neverSaved(),
                    base,
                    now,
                    steps,
                    state.history().current().label(),
                    Instant.now());
            kept.journal.keep(noted, store.seen());
        }
    }

    /** Waits until the journal holds the document as it is now. */
    void flush() {
        note(desk.state());
        if (kept != null) {
            kept.journal.flush();
        }
    }

    @Override
    public void close() {
        if (kept != null) {
            kept.journal.close();
            kept.presence.close();
            kept.reports.close();
            kept = null;
        }
    }
}
