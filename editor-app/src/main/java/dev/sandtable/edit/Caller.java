package dev.sandtable.edit;

import dev.sandtable.core.BadInput;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** A script's verb, whose relative paths start from the script's folder. Those of any other start from this process's. */
public record Caller(Path folder, Action verb) implements Action {
    private static final ScopedValue<Path> FOLDER = ScopedValue.newInstance();

    @Override
    public Object run(Desk desk) {
        if (desk.matches().isLive()
                && (verb instanceof LevelVerbs.New || verb instanceof LevelVerbs.Open)
                && desk.isLevelEdited()) {
            throw new BadInput(
                    "",
                    "the editor's level has unsaved changes, which would be lost",
                    "Use level.save or level.revert first");
        }
        return in(folder, () -> verb.run(desk));
    }

    @Override
    public String label() {
        return verb.label();
    }

    public static Object in(Path folder, Supplier<Object> verb) {
        return ScopedValue.where(FOLDER, folder).call(verb::get);
    }

    /** A path as the caller wrote it. */
    public static Path file(String path) {
        try {
            return FOLDER.orElse(Path.of("")).resolve(path);
        } catch (InvalidPathException e) {
            throw new BadInput(path, "this is not a path (" + e.getReason() + ")", "Check its spelling");
        }
    }
}
