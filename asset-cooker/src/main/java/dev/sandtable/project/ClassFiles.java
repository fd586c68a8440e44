package dev.sandtable.project;

import dev.sandtable.api.Api;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads Sandtable's own class files, from its jars or its build folders. */
public final class ClassFiles {
    /** All that a game sees besides {@code java.base}, by binary name. */
    public static final SortedMap<String, byte[]> VISIBLE = visible();

    private ClassFiles() {}

    private static SortedMap<String, byte[]> visible() {
        SortedMap<String, byte[]> classes = beside(Api.class);
        classes.putAll(beside(Nullable.class));
        return Collections.unmodifiableSortedMap(classes);
    }

    /** The classes of one package, by binary name. */
    public static SortedMap<String, byte[]> beside(Class<?> member) {
        String folder = member.getPackageName().replace('.', '/') + "/";
        var classes = new TreeMap<String, byte[]>();
        try {
            Path home = Installation.locationOf(member);
            if (Files.isDirectory(home)) {
                try (Stream<Path> files = Files.list(home.resolve(folder))) {
                    for (Path file : files.filter(path -> path.toString().endsWith(".class"))
                            .toList()) {
                        classes.put(binaryName(folder + file.getFileName()), Files.readAllBytes(file));
                    }
                }
                return classes;
            }
            try (var jar = new ZipFile(home.toFile())) {
                for (ZipEntry entry : Collections.list(jar.entries())) {
                    if (entry.getName().startsWith(folder) && entry.getName().endsWith(".class")) {
                        try (InputStream bytes = jar.getInputStream(entry)) {
                            classes.put(binaryName(entry.getName()), bytes.readAllBytes());
                        }
                    }
                }
            }
            return classes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String binaryName(String path) {
        return path.substring(0, path.length() - ".class".length()).replace('/', '.');
    }
}
