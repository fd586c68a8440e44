package dev.sandtable.edit;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.diff.Difference;
import dev.sandtable.history.Document;
import dev.sandtable.history.Source;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the document in step with what other programs do to its files. Document thread only. */
record Outside(Desk desk, Store store) {
    /** Reloads each changed file that has no unsaved change, as one step, and gives what it found. */
    Disk takeIn() {
        Disk disk = store.lookToTakeIn(desk.document());
        takeIn(disk, desk.document(), "Reload from disk");
        return disk;
    }

    private void takeIn(Disk disk, Document document, String label) {
        Document next = store.takeIn(disk, document);
        if (!next.equals(desk.document())) {
            desk.commit(label, Source.DISK, next.withPrefabsFollowed());
        }
    }

    /** As {@link #takeIn}, and then throws if the level or the settings cannot be read. */
    Disk refresh() {
        Disk disk = takeIn();
        refuse(disk.settingsFault().or(disk::levelFault));
        return disk;
    }

    void save(@Nullable String as, boolean overwrite) {
        Disk disk = takeIn();
        store.save(disk, desk.document(), as, overwrite);
    }

    Fields clashes(Disk disk) {
        List<Rival> rivals = store.rivals(disk, desk.document());
        Fields answer = Fields.of(
                "files",
                rivals.stream()
                        .map(rival -> Fields.of("file", rival.file())
                                .with(
                                        "version",
                                        Long.toHexString(rival.version().checksums()))
                                .with(
                                        "fault",
                                        rival.fault().map(Problem::toString).orElse(null)))
                        .toList());
        return rivals.isEmpty()
                ? answer
                : answer.with(
                                "mine",
                                Difference.between(store.saved(), desk.document())
                                        .summary())
                        .with(
                                "theirs",
                                Difference.between(store.saved(), disk.document())
                                        .summary());
    }

    Fields resolve(SafetyVerbs.Keep keep) {
        Disk disk = takeIn();
        List<Rival> rivals = store.rivals(disk, desk.document());
        if (keep == SafetyVerbs.Keep.MINE || rivals.isEmpty()) {
            store.overrule(rivals);
            return new Merged(desk.document(), List.of()).report();
        }
        refuse(rivals.stream().flatMap(rival -> rival.fault().stream()).findFirst());
        if (keep == SafetyVerbs.Keep.THEIRS) {
            takeIn(disk, store.theirs(disk, desk.document(), rivals), "Take the version on disk");
            return new Merged(desk.document(), List.of()).report();
        }
        Merged merged = Merged.of(store.saved(), desk.document(), disk.document(), !store.neverSaved());
        desk.commit("Merge the changes on disk", Source.DISK, merged.document().withPrefabsFollowed());
        store.adopt(disk);
        return merged.report();
    }

    private static void refuse(Optional<Problem> fault) {
        if (fault.isPresent()) {
            throw new BadInput(fault.get());
        }
    }
}
