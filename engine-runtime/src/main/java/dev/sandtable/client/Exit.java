package dev.sandtable.client;

import dev.sandtable.level.Level;
import java.nio.file.Path;

/** Where a screen has asked its host to go. */
public sealed interface Exit {
    /** With its players' controls set. */
    record Start(Level level) implements Exit {}

    record Load(Path file) implements Exit {}

    record Menu() implements Exit {}

    record Quit() implements Exit {}
}
