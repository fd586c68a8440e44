package dev.sandtable.cook;

import java.util.concurrent.locks.LockSupport;

/** The real child, except that it dies on a file named "crash" and never finishes one named "hang". */
final class FaultyImporter {
    private FaultyImporter() {}

    public static void main(String[] args) {
        var importers = new Importers();
        new ImporterMain(args, (key, sources) -> {
                    if (key.path().stem().equals("crash")) {
                        System.out.println("last words");
                        Runtime.getRuntime().halt(134);
                    }
                    while (key.path().stem().equals("hang")) {
                        LockSupport.park();
                    }
                    return importers.cook(key, sources);
                })
                .serve();
    }
}
