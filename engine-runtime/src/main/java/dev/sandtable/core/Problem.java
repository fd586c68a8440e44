package dev.sandtable.core;

/**
 * Something wrong with a user's input, as the command line and the Problems panel show it.
 *
 * @param file where the fault is: a project-relative path, a path as the user typed it, or a verb; may be empty
 * @param line from 1, or 0 where the fault has no line
 * @param cause in lower case, with no full stop
 * @param fix a sentence with no full stop
 */
public record Problem(String file, int line, String cause, String fix) {
    /** The cause and the fix, without the place. */
    public String message() {
        return cause + ". " + fix + ".";
    }

    /** The file, with the line where there is one. */
    public String place() {
        return line > 0 ? file + ":" + line : file;
    }

    @Override
    public String toString() {
        return file.isEmpty() ? message() : place() + ": " + message();
    }
}
