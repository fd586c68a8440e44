package dev.sandtable.bench;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.code.GameModule;
import dev.sandtable.level.LevelFile;
import dev.sandtable.match.Match;
import dev.sandtable.net.Builds;
import dev.sandtable.net.Guest;
import dev.sandtable.net.Levels;
import dev.sandtable.net.Lockstep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The client that {@link RejoinPart} kills: a process with no window, which reads a game's types, code and level as a package holds them. */
final class Returner {
    static final String LEVEL = "crown-lake";
    static final String TYPES = "types.json";
    static final String CODE = "code.bin";
    static final String INVITATION = "invitation";

    private Returner() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Path.of(args[0]);
        Catalog types = Catalog.fromJson(Files.readString(folder.resolve(TYPES)), TYPES);
        GameModule code = GameModule.load(CompiledFormat.decode(Files.readAllBytes(folder.resolve(CODE)), CODE));
        Levels levels = Levels.of(
                types, List.of(LEVEL), name -> LevelFile.read(LevelFile.textOf(folder.resolve(name), name), name));
        var setup = new Guest.Setup("Returner", Builds.of(types, code), levels, folder);
        String invitation = Files.readString(folder.resolve(INVITATION));
        try (Guest guest = Guest.rejoin(setup).orElseGet(() -> Guest.join(invitation, setup))) {
            guest.setReady(true);
            while (guest.state().phase() != Guest.Phase.PLAYING) {
                if (guest.state().phase() == Guest.Phase.CLOSED) {
                    throw new IllegalStateException(guest.state().problem());
                }
                Thread.sleep(10);
            }
            new Lockstep(guest, guest.newMatch(types, code)).playUntil(Match.MOST_TICKS);
        }
    }
}
