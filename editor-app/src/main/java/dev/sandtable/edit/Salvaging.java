package dev.sandtable.edit;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Damage;
import dev.sandtable.level.DamagedChunks;
import dev.sandtable.level.LevelFile;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Opens levels without their damaged chunks, and keeps each such file beside its level, so that no save can lose it. */
final class Salvaging {
    private Salvaging() {}

    /** Answers {damage, original} if anything was left out. */
    static Object open(Desk desk, String name) {
        try {
            desk.openLevel(name);
            return Action.DONE;
        } catch (DamagedChunks _) {
            Project project = desk.project();
            Path file = project.levelFile(name);
            String shown = project.relative(file);
            Path copy;
            try {
                byte[] bytes = Files.readAllBytes(file);
                copy = copyOf(file, bytes);
                AtomicFile.write(copy, bytes);
            } catch (IOException e) {
                throw BadInput.io(shown, "copied aside", e);
            }
            LevelFile.Salvage found = LevelFile.salvage(LevelFile.textOf(copy, shown), shown);
            desk.startLevel(name, found.level());
            return Fields.of("original", project.relative(copy))
                    .with(
                            "damage",
                            found.damage().stream().map(Salvaging::fieldsOf).toList());
        }
    }

    private static Fields fieldsOf(Damage damage) {
        return Fields.of("line", (long) damage.line())
                .with("what", damage.what())
                .with(
                        "area",
                        damage.tiles()
                                .map(area -> List.of(area.x(), area.z(), area.width(), area.depth()))
                                .orElse(null));
    }

    /** Whether a level's file is a damaged one that has been copied aside, and so may be written over. */
    static boolean isKept(Path file) {
        try {
            return Files.mismatch(file, copyOf(file, Files.readAllBytes(file))) < 0;
        } catch (IOException _) {
            return false;
        }
    }

    private static Path copyOf(Path file, byte[] bytes) {
        return file.resolveSibling(
                file.getFileName() + ".damaged-" + Hash.of(bytes).hex().substring(0, 8));
    }
}
