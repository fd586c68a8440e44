package dev.sandtable.ship;

import dev.sandtable.core.FileTree;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** One file of a build. {@code name} is its path in the game's folder, with forward slashes. */
record Entry(String name, Source source, boolean runs) {
    sealed interface Source {}

    record OnDisk(Path file) implements Source {}

    record InMemory(byte[] bytes) implements Source {}

    static Entry of(String name, Path file) {
        return new Entry(name, new OnDisk(file), false);
    }

    static Entry of(String name, byte[] bytes) {
        return new Entry(name, new InMemory(bytes), false);
    }

    static Entry of(String name, String text) {
        return of(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Entry running() {
        return new Entry(name, source, true);
    }

    /** {@code folder} is empty, or ends with a slash. */
    Entry under(String folder) {
        return new Entry(folder + name, source, runs);
    }

    long size() throws IOException {
        return switch (source) {
            case OnDisk(var file) -> Files.size(file);
            case InMemory(var bytes) -> bytes.length;
        };
    }

    InputStream open() throws IOException {
        return switch (source) {
            case OnDisk(var file) -> Files.newInputStream(file);
            case InMemory(var bytes) -> new ByteArrayInputStream(bytes);
        };
    }

    void copyInto(Path folder) throws IOException {
        Path copy = FileTree.withParents(folder.resolve(name));
        try (InputStream in = open()) {
            Files.copy(in, copy);
        }
        if (runs && !copy.toFile().setExecutable(true, false)) {
            throw new IOException("this file system cannot mark " + name + " as a program");
        }
    }
}
