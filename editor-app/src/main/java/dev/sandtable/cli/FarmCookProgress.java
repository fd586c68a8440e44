package dev.sandtable.cli;

import dev.sandtable.farm.FarmCook;

/** Writes a farm cook's progress to standard error, a line a second at most. */
final class FarmCookProgress implements FarmCook.Progress {
    private static final long EVERY_NANOS = 1_000_000_000;

    private long toldAt = System.nanoTime();
    private String told = "";

    @Override
    public void at(FarmCook.Stage stage, int done, int total) {
        if (System.nanoTime() - toldAt < EVERY_NANOS) {
            return;
        }
        String line = switch (stage) {
            case LOOKING -> "Looking in the caches: %s of %s found";
            case UPLOADING -> "Uploading: %s of %s";
            case COOKING -> "Cooking on the farm: %s of %s";
        };
        line = line.formatted(done, total);
        if (!line.equals(told)) {
            System.err.println(line);
            told = line;
            toldAt = System.nanoTime();
        }
    }
}
