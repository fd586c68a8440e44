package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.MachineFault;
import dev.sandtable.importer.Sources;

/** A worker's real child, except that it logs each job with its process, dies on a file named "crash" and lacks a tool for one named "lack". */
final class TalliedImporter extends Importers {
    public static void main(String[] args) {
        BatchImporterMain.serve(args, new TalliedImporter());
    }

    @Override
    Cooked cook(AssetKey key, Sources sources) {
        System.err.println("job " + ProcessHandle.current().pid() + " " + key);
        return switch (key.path().stem()) {
            case "lack" -> throw new MachineFault(key.path(), "its tool is not installed", "Install it");
            case "crash" -> {
                Runtime.getRuntime().halt(134);
                throw new AssertionError();
            }
            default -> super.cook(key, sources);
        };
    }
}
