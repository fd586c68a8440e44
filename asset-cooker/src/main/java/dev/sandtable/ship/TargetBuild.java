package dev.sandtable.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One target's folder, archive and report, written into a draft. */
record TargetBuild(Target target, Identity game, Optional<Path> runtime, Destination destination) {
    /** What all targets have in common: the pack's file, the size of each blob in it, and the project's licences. */
    record Shared(GameContent content, Path pack, Map<Hash, Integer> blobs, List<Entry> licences, Squeezed kept) {}

    /** The paths in the answer are those that it will have once the draft is in place. The monitor's fractions run from 0 to 1. */
    Packager.Built write(Shared shared, Destination draft, Monitor monitor) throws IOException {
        TargetFiles files = TargetFiles.of(target, game, runtime, monitor.part(0, 0.5));
        var entries = new ArrayList<>(files.entries());
        entries.add(Entry.of(files.pack(), shared.pack));
        entries.addAll(shared.licences);
        entries.addAll(Licences.ofEngine(files));
        entries.sort(Comparator.comparing(Entry::name));
        entries.addFirst(Destination.manifestOf(entries));
        long unpacked = 0;
        for (Entry entry : entries) {
            monitor.at("Copying the files for " + target, 0.5);
            entry.copyInto(draft.folder());
            unpacked += entry.size();
        }
        String step = "Writing the archive for " + target;
        Map<String, Long> sizes = new Archive(
                        draft.top(), entries, shared.kept, share -> monitor.at(step, 0.55 + 0.45 * share))
                .write(draft.archive());
        Report report = SizeShares.report(shared.content, shared.blobs, sizes, Files.size(draft.archive()), unpacked);
        Files.write(draft.report(), ReportPage.of(game, target, report).getBytes(UTF_8));
        return new Packager.Built(
                target.id(),
                destination.folder().resolve(files.launcher()),
                destination.archive(),
                destination.report(),
                report);
    }
}
