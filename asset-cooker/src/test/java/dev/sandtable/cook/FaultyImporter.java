package dev.sandtable.cook;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.importer.Cooked;
import dev.sandtable.importer.Sources;
import java.util.concurrent.locks.LockSupport;

/** The real child, except that it dies on a file named "crash" and never finishes one named "hang". */
final class FaultyImporter extends Importers {
    public static void main(String[] args) {
        new ImporterMain(args, new FaultyImporter()).serve();
    }

    @Override
    Cooked cook(AssetKey key, Sources sources) {
        if (key.path().stem().equals("crash")) {
            System.out.println("last words");
            Runtime.getRuntime().halt(134);
        }
        while (key.path().stem().equals("hang")) {
            LockSupport.park();
        }
        return super.cook(key, sources);
    }
}
