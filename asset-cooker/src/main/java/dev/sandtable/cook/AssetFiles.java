package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.SkinType;
import dev.sandtable.catalog.SoundType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.level.Level;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** What a file is cooked as, and which files a type or another file refers to. */
public final class AssetFiles {
    private AssetFiles() {}

    /** The key that a file gets by its name alone; empty for a file that is not cooked by itself. */
    public static Optional<AssetKey> keyOf(AssetPath path) {
        return Importer.of(path).flatMap(importer -> importer.usageOf(path)).map(use -> new AssetKey(path, use));
    }

    /** Whether a file is a shader, or one that shaders include. */
    public static boolean isShaderSource(AssetPath path) {
        return Importer.of(path)
                .filter(importer -> importer == Importer.SHADER || importer == Importer.SURFACE)
                .isPresent();
    }

    /** The art that the types name. Text that is no path inside the project is left out. */
    public static Set<AssetKey> keysOf(Catalog catalog) {
        var keys = new LinkedHashSet<AssetKey>();
        BiConsumer<String, Usage> add =
                (text, usage) -> AssetPath.parse(text).ifPresent(path -> keys.add(new AssetKey(path, usage)));
        for (TypeEntry type : catalog.entries()) {
            add.accept(type.icon(), Usage.COLOUR);
            switch (type.value()) {
                case Placeable placeable -> {
                    Look look = placeable.look();
                    look.models().forEach(path -> add.accept(path, Usage.MODEL));
                    add.accept(look.teamMask(), Usage.MASK);
                    look.shaders().forEach(shading -> add.accept(shading.shader(), Usage.SURFACE));
                    look.pictures().forEach(path -> add.accept(path, Usage.COLOUR));
                }
                case GroundType ground -> {
                    add.accept(ground.albedo(), Usage.COLOUR);
                    add.accept(ground.normal(), Usage.NORMAL);
                    add.accept(ground.height(), Usage.MASK);
                }
                case SkinType skin -> {
                    skin.pictures().forEach(path -> add.accept(path, Usage.COLOUR));
                    add.accept(skin.font(), Usage.FONT);
                }
                case SoundType sound -> sound.files().forEach(path -> add.accept(path, Usage.SOUND));
                default -> type.assets().forEach(path -> add.accept(path, Usage.COLOUR));
            }
        }
        return keys;
    }

    /**
     * The files that must travel with {@code file}, anywhere on disk: a model's buffers and pictures, a shader's
     * includes at any depth, and their import settings. The paths are absolute and exist. URLs and absolute references
     * are left out, as is whatever a damaged file refers to; cooking reports those.
     */
    public static List<Path> references(Path file) {
        var found = new ArrayList<>(List.of(file.toAbsolutePath().normalize()));
        for (int i = 0; i < found.size(); i++) {
            Path from = found.get(i);
            for (String written : writtenReferences(from)) {
                sibling(from, written).filter(target -> !found.contains(target)).ifPresent(found::add);
            }
        }
        return List.copyOf(found.subList(1, found.size()));
    }

    private static List<String> writtenReferences(Path file) {
        var name = new AssetPath(String.valueOf(file.getFileName()));
        var written = new ArrayList<>(List.of(name + ".toml"));
        try {
            Importer.of(name)
                    .ifPresent(
                            importer -> written.addAll(importer.references(name, () -> SourceTree.read(file, name))));
            return written;
        } catch (BadInput _) {
            return written;
        }
    }

    private static Optional<Path> sibling(Path from, String written) {
        try {
            Path relative = Path.of(written.replace('\\', '/'));
            return Optional.of(from.resolveSibling(relative).normalize())
                    .filter(target -> relative.getRoot() == null && Files.isRegularFile(target));
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    /** A level's preview, the pictures that its triggers name, and the art of the types as they are in it. */
    public static Set<AssetKey> keysOf(Level level, Catalog catalog) {
        var keys = new LinkedHashSet<>(keysOf(catalog.on(level)));
        AssetPath.parse(level.settings().about().preview())
                .ifPresent(path -> keys.add(new AssetKey(path, Usage.COLOUR)));
        level.mission()
                .texts()
                .filter(text -> text.startsWith("assets/"))
                .flatMap(text -> AssetPath.parse(text).stream())
                .filter(path ->
                        keyOf(path).filter(key -> key.usage().isTexture()).isPresent())
                .forEach(path -> keys.add(new AssetKey(path, Usage.COLOUR)));
        return keys;
    }
}
