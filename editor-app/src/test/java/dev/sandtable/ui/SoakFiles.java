package dev.sandtable.ui;

import dev.sandtable.core.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Rewrites, breaks, removes and mends a project's files, as other programs would. */
final class SoakFiles {
    private static final List<String> FOLDERS = List.of("assets", "data", "levels", "src", "prefabs", "stamps");

    private final Path root;
    private final Map<Path, byte[]> originals = new TreeMap<>();
    private final List<Path> harmed = new ArrayList<>();

    SoakFiles(Path root) throws IOException {
        this.root = root;
        for (Path file : present()) {
            originals.put(file, Files.readAllBytes(file));
        }
    }

    /** From the project's folder, as they were at first. */
    List<String> under(String folder) {
        return originals.keySet().stream()
                .map(root::relativize)
                .filter(file -> file.startsWith(folder))
                .map(Path::toString)
                .toList();
    }

    void meddle(Random random, Consumer<String> tell) throws IOException {
        if (!harmed.isEmpty() && random.nextInt(3) == 0) {
            Path file = harmed.removeFirst();
            tell.accept("mend " + root.relativize(file));
            AtomicFile.write(file, original(file));
            return;
        }
        List<String> names = under(Soak.oneOf(random, List.of("assets", "assets", "assets", "data", "levels", "src")));
        if (names.isEmpty()) {
            return;
        }
        String name = Soak.oneOf(random, names);
        Path file = root.resolve(name);
        byte[] bytes = original(file).clone();
        harmed.add(file);
        Files.createDirectories(file.resolve("..").normalize());
        switch (random.nextInt(4)) {
            case 0 -> {
                tell.accept("remove " + name);
                Files.deleteIfExists(file);
            }
            case 1 -> {
                tell.accept("cut short " + name);
                Files.write(file, Arrays.copyOf(bytes, random.nextInt(bytes.length)));
            }
            case 2 -> {
                tell.accept("garble " + name);
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
                Files.write(file, bytes);
            }
            default -> {
                String extension = name.substring(name.lastIndexOf('.'));
                String other = Soak.oneOf(
                        random,
                        names.stream().filter(each -> each.endsWith(extension)).toList());
                tell.accept("write " + other + " over " + name);
                AtomicFile.write(file, original(root.resolve(other)));
            }
        }
    }

    /** Also undoes what the editor has saved. */
    void restore() throws IOException {
        harmed.clear();
        for (Path file : present()) {
            if (!Arrays.equals(originals.get(file), Files.readAllBytes(file))) {
                Files.delete(file);
            }
        }
        for (Path file : originals.keySet()) {
            if (!Files.exists(file)) {
                AtomicFile.write(file, original(file));
            }
        }
    }

    private byte[] original(Path file) {
        return Objects.requireNonNull(originals.get(file));
    }

    private List<Path> present() throws IOException {
        var files = new ArrayList<>(List.of(root.resolve("sandtable.toml")));
        for (String folder : FOLDERS) {
            if (Files.isDirectory(root.resolve(folder))) {
                try (Stream<Path> all = Files.walk(root.resolve(folder))) {
                    all.filter(Files::isRegularFile).forEach(files::add);
                }
            }
        }
        return files;
    }
}
