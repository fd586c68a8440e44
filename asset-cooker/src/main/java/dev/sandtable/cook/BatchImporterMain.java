package dev.sandtable.cook;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.Hash;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The child JVM of a {@link BatchCooker}. Its sources lie in one flat folder. */
final class BatchImporterMain {
    private BatchImporterMain() {}

    public static void main(String[] args) {
        serve(args, new Importers());
    }

    static void serve(String[] args, Importers importers) {
        System.setOut(System.err);
        Path folder = Path.of(args[0]);
        new ImporterMain(
                        path -> Optional.of(fileOf(folder, path)).filter(Files::isRegularFile),
                        Path.of(args[2]),
                        importers)
                .serve();
    }

    /** Named by a hash, so that no path can leave the folder, or mean something else to the worker's file system. */
    static Path fileOf(Path folder, AssetPath path) {
        return folder.resolve(Hash.of(path.text()).hex());
    }
}
