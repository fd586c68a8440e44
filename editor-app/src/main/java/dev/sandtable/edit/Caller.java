package dev.sandtable.edit;

import dev.sandtable.core.BadInput;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** The folder that a verb's relative paths start from. Outside {@link #in}, it is this process's own. */
public final class Caller {
    private static final ScopedValue<Path> FOLDER = ScopedValue.newInstance();

    private Caller() {}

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
