package dev.sandtable.player;

import dev.sandtable.asset.Pack;
import dev.sandtable.client.Client;
import dev.sandtable.match.Match;
import dev.sandtable.platform.GameFolders;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Shows the menu and a moment of a match in a window that nobody sees, for Java to learn what a start needs. */
final class TrainingRun {
    private static final int TICKS = 60;

    private TrainingRun() {}

    /** Takes a folder to stand in for the player's. */
    public static void main(String[] args) {
        System.exit(Terminal.runParsed(() -> {
            Path file = Shipped.packFile();
            Pack pack = Pack.open(file);
            GameFolders folders = GameFolders.within(Path.of(args[0]));
            var guard = new Guard(pack.title(), folders.logs(), _ -> {}, () -> {});
            return guard.run(() -> play(new Shipped(pack, file, guard::fail), folders, guard));
        }));
    }

    private static int play(Shipped game, GameFolders folders, Guard guard) {
        Supplier<Game.Start> start = game.start(null, 1, /* needed= */ true);
        try (var window = new GameWindow(
                game.host(folders),
                () -> start.get().catalog(),
                () -> 1,
                guard,
                Placement.UNSEEN,
                /* unseen= */ true)) {
            Match match = start.get().match().get();
            window.show(new GameWindow.Visit(match, Client.Role.MENU), 0);
            guard.record(match);
            return window.show(new GameWindow.Visit(match, Client.Role.PLAYER), TICKS) ? 0 : 1;
        }
    }
}
