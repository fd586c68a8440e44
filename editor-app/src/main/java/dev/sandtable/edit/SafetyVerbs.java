package dev.sandtable.edit;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.verb.Verb;
import org.jspecify.annotations.Nullable;

/** Getting work back, and settling with what other programs wrote. */
public final class SafetyVerbs {
    /** Which version of a file that both sides changed. */
    public enum Keep {
        BOTH,
        MINE,
        THEIRS
    }

    private static final String MERGED =
            " Answers {conflicts, fields}: how many conflicts the level has, and the fields of types and settings where both sides differed and yours was kept.";

    private SafetyVerbs() {}

    @Verb(
            name = "project.clashes",
            reversible = false,
            label = "List files changed on both sides",
            doc =
                    "Reloads as project.refresh does, and answers {files: [{file, version, fault}], mine, theirs}: the files that have unsaved changes and were changed on disk too, and what each side did.")
    public record Clashes() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.outside().clashes(desk.outside().takeIn());
        }
    }

    @Verb(
            name = "project.resolve",
            reversible = false,
            label = "Settle changes made on disk",
            doc = "Settles the files that project.clashes lists, so that they can be saved. It writes nothing."
                    + MERGED)
    public record Resolve(
            @Doc(
                    "Whose changes stay: \"both\" merges, \"mine\" lets the next save write over theirs, and \"theirs\" drops your changes to those files.")
            @Default("both")
            Keep keep)
            implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.outside().resolve(keep);
        }
    }

    @Verb(
            name = "project.editors",
            label = "List other editors",
            doc = "Answers [{host, process}]: the other editors and scripts that have the project open.")
    public record Editors() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.keeper().others();
        }
    }

    @Verb(
            name = "recovery.list",
            label = "List work to recover",
            doc =
                    "Answers [{id, level, time, steps, last}], newest first: the unsaved work of editors and scripts that did not end in order.")
    public record Abandoned() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.restoring().abandoned().stream()
                    .map(found -> Fields.of("id", found.id())
                            .with("level", found.about().level())
                            .with("time", found.about().time().toString())
                            .with("steps", found.about().steps())
                            .with("last", found.about().last()))
                    .toList();
        }
    }

    @Verb(
            name = "recovery.restore",
            reversible = false,
            label = "Recover unsaved work",
            doc = "Opens the work's level and brings the work back as one step, merged with whatever has changed since."
                    + MERGED)
    public record Recover(
            @Doc("As recovery.list gives it. Default: the newest.") @Nullable
            String id) implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.restoring().recover(desk.restoring().journal(id));
        }
    }

    @Verb(
            name = "recovery.decline",
            reversible = false,
            label = "Set unsaved work aside",
            doc = "Moves unsaved work among the backups, so that it is not offered again.")
    public record Decline(
            @Doc("As recovery.list gives it. Default: the newest.") @Nullable
            String id) implements Action {
        @Override
        public Object run(Desk desk) {
            Restoring.Found found = desk.restoring().journal(id);
            desk.restoring().backups().retire(found.file(), found.about());
            return DONE;
        }
    }

    @Verb(
            name = "backup.list",
            label = "List backups",
            doc =
                    "Answers [{id, file, time, bytes, unsaved}], newest first: the versions that saves replaced, and unsaved work that was recovered or set aside.")
    public record ListBackups() implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.restoring().backups().list().stream()
                    .map(backup -> Fields.of("id", backup.id())
                            .with("file", backup.file())
                            .with("time", backup.time().toString())
                            .with("bytes", backup.bytes())
                            .with("unsaved", backup.isUnsavedWork()))
                    .toList();
        }
    }

    @Verb(
            name = "backup.compare",
            label = "Compare with a backup",
            doc = "Answers, as sentences, what restoring a backup would change.")
    public record Compare(@Doc("As backup.list gives it.") String id) implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.restoring().compare(desk.restoring().backup(id)).sentences();
        }
    }

    @Verb(
            name = "backup.restore",
            reversible = false,
            label = "Restore a backup",
            doc = "Puts a backup in the document as one step, opening its level if it has one. It writes nothing.")
    public record Restore(@Doc("As backup.list gives it.") String id) implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.restoring().restore(desk.restoring().backup(id));
        }
    }
}
