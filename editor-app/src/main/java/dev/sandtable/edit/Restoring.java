package dev.sandtable.edit;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.diff.Difference;
import dev.sandtable.history.Document;
import dev.sandtable.history.Source;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.project.FileNames;
import dev.sandtable.project.Project;
import dev.sandtable.project.ProjectSettings;
import dev.sandtable.project.TomlFile;
import dev.sandtable.recovery.Backups;
import dev.sandtable.recovery.JournalFile;
import dev.sandtable.recovery.Presence;
import dev.sandtable.recovery.Work;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings abandoned journals and backups into the document, each as one step. Document thread only. */
record Restoring(Desk desk, Store store) {
    /** An abandoned journal. */
    record Found(Path file, JournalFile.Summary about) {
        String id() {
            return String.valueOf(file.getFileName());
        }
    }

    /** Newest first. One that cannot be read is logged and left. */
    List<Found> abandoned() {
        var found = new ArrayList<Found>();
        for (Path file : Presence.abandoned(store.project())) {
            try {
                found.add(new Found(file, JournalFile.summary(file)));
            } catch (BadInput e) {
                Log.warn(e.problem().toString());
            }
        }
        found.sort(Comparator.comparing((Found one) -> one.about.time()).reversed());
        return found;
    }

    Found journal(@Nullable String id) {
        return abandoned().stream()
                .filter(one -> id == null || one.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        "",
                        "there is no unsaved work" + (id == null ? "" : " \"" + id + "\"") + " to recover",
                        "See recovery.list"));
    }

    Backups.Backup backup(String id) {
        return backups().list().stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInput("", "there is no backup \"" + id + "\"", "See backup.list"));
    }

    Backups backups() {
        return new Backups(store.project());
    }

    Fields recover(Found found) {
        Fields report = recover(JournalFile.read(found.file));
        desk.keeper().flush();
        try {
            backups().retire(found.file, found.about);
        } catch (BadInput e) {
            Log.warn(e.problem().toString());
        }
        return report;
    }

    private Fields recover(Work work) {
        boolean onFile = enter(work.level(), work.base().level(), work.neverSaved());
        Document now = desk.document();
        Merged merged =
                Merged.of(onFile ? work.base() : work.base().withLevel(now.level()), work.document(), now, true);
        desk.commit("Recover unsaved work", Source.RECOVERY, merged.document().withPrefabsFollowed());
        return merged.report().with("level", store.levelName());
    }

    Fields restore(Backups.Backup backup) {
        Path file = backups().pathOf(backup);
        if (backup.isUnsavedWork()) {
            return recover(JournalFile.read(file));
        }
        Document next;
        if (isLevel(backup)) {
            Level level = level(file);
            enter(stem(backup), level, false);
            next = desk.document().withLevel(level);
        } else {
            desk.outside().takeIn();
            next = withData(desk.document(), backup);
        }
        desk.commit("Restore a backup of " + backup.file(), Source.RECOVERY, next.withPrefabsFollowed());
        return new Merged(next, List.of()).report().with("level", store.levelName());
    }

    /** What restoring it would change; for unsaved work, what that work was. */
    Difference compare(Backups.Backup backup) {
        Path file = backups().pathOf(backup);
        if (backup.isUnsavedWork()) {
            Work work = JournalFile.read(file);
            return Difference.between(work.base(), work.document());
        } else if (isLevel(backup)) {
            return Difference.between(
                    stem(backup).equals(store.levelName())
                            ? desk.document().level()
                            : store.project().readLevel(stem(backup)),
                    level(file));
        }
        return Difference.between(desk.document(), withData(desk.document(), backup));
    }

    /**
     * Opens the level that something is restored to, and says whether it has a file. Where that is another level's, or
     * cannot be read, it is left alone and the level gets a new name.
     */
    private boolean enter(String name, Level otherwise, boolean neverSaved) {
        if (name.equals(store.levelName()) && !neverSaved && !store.neverSaved()) {
            desk.outside().takeIn();
            return true;
        }
        if (!desk.document().level().equals(store.saved().level())
                && !desk.document()
                        .level()
                        .equals(store.saved().withPrefabsFollowed().level())) {
            throw new BadInput(
                    "", "the open level, " + store.levelName() + ", has unsaved changes", "Save or revert it first");
        }
        List<String> taken = store.project().levelNames();
        if (!neverSaved && taken.contains(name)) {
            try {
                desk.openLevel(name);
                desk.outside().takeIn();
                return true;
            } catch (BadInput e) {
                Log.warn(e.problem() + " The restored level has another name.");
            }
        }
        desk.startLevel(FileNames.free(name, taken), otherwise);
        return false;
    }

    private Document withData(Document document, Backups.Backup backup) {
        TomlFile toml = TomlFile.read(backups().pathOf(backup), backup.id());
        try {
            return backup.file().equals(Project.SETTINGS_FILE)
                    ? document.withSettings(toml.bind(ProjectSettings.class))
                    : document.withCatalog(document.catalog().with(stem(backup), toml.fields()));
        } catch (FieldError e) {
            throw new BadInput(toml.problem(e));
        }
    }

    private Level level(Path file) {
        String shown = store.project().relative(file);
        return LevelFile.read(LevelFile.textOf(file, shown), shown);
    }

    private static boolean isLevel(Backups.Backup backup) {
        return backup.file().startsWith("levels/");
    }

    private static String stem(Backups.Backup backup) {
        return backup.file()
                .substring(backup.file().lastIndexOf('/') + 1, backup.file().lastIndexOf('.'));
    }
}
