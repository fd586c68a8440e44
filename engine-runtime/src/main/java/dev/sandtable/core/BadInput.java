package dev.sandtable.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** A failure that the user can mend. It is shown as one line, never as a stack trace. */
public class BadInput extends RuntimeException {
    private final transient Problem problem;

    public BadInput(Problem problem) {
        super(problem.toString());
        this.problem = problem;
    }

    /** See {@link Problem} for the form of each part. */
    public BadInput(Object file, String cause, String fix) {
        this(file, 0, cause, fix);
    }

    public BadInput(Object file, int line, String cause, String fix) {
        this(new Problem(file.toString(), line, cause, fix));
    }

    /** Words a failed file operation; {@code action} completes "it cannot be …", as "read" or "written" does. */
    public static BadInput io(Object file, String action, IOException failure) {
        String cannot = "it cannot be " + action + ": ";
        BadInput error = switch (failure) {
            case NoSuchFileException _ -> new BadInput(file, cannot + "no such file or folder", "Check the path");
            case AccessDeniedException _ ->
                new BadInput(file, cannot + "permission denied", "Check its permissions and its folder's");
            case FileAlreadyExistsException _, NotDirectoryException _ ->
                new BadInput(file, cannot + failure.getMessage() + " is in the way", "Choose another path");
            case FileSystemException e
            when e.getReason() != null ->
                new BadInput(file, cannot + e.getReason(), "Check the path and the free space");
            default -> new BadInput(file, cannot + failure.getMessage(), "Check the path and the free space");
        };
        error.initCause(failure);
        return error;
    }

    public Problem problem() {
        return problem;
    }
}
