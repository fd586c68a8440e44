package dev.sandtable.bench;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Overrides;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.code.GameModule;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.match.Match;
import dev.sandtable.net.Builds;
import dev.sandtable.net.Guest;
import dev.sandtable.net.Levels;
import dev.sandtable.net.Lockstep;
import dev.sandtable.net.relay.Relay;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Turn;
import dev.sandtable.project.NewProject;
import dev.sandtable.project.Project;
import dev.sandtable.sim.Sim;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Kills a client's process in a long match of the sample, starts it again, and times it until the relay finds that it keeps up. */
final class RejoinPart implements Part {
    private static final int TICKS = 10 * 60 * Sim.TICKS_PER_SECOND;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @Override
    public String name() {
        return "rejoin";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        Project project = NewProject.create(scratch.resolve("sample"), NewProject.Template.NO_ART);
        Catalog types = project.readCatalog();
        GameModule code = GameCode.of(project);
        Level level = project.readLevel(Returner.LEVEL);
        Files.writeString(scratch.resolve(Returner.TYPES), types.toJson());
        Files.write(scratch.resolve(Returner.CODE), CompiledFormat.encode(code.compiled()));
        Files.writeString(scratch.resolve(Returner.LEVEL), LevelFile.write(Overrides.spread(level, types)));
        var setup = new Guest.Setup(
                "Host", Builds.of(types, code), Levels.of(types, () -> Map.of(Returner.LEVEL, level)), null);
        try (Relay relay = Relay.start(Relay.Options.loopback());
                Guest host = Guest.host(relay.invitation().code(), setup)) {
            host.chooseLevel(Returner.LEVEL);
            RoomGuests.await(host, state -> state.level().isPresent());
            host.setSlot(3, Roster.Holder.NORMAL, 1);
            host.setSlot(4, Roster.Holder.NORMAL, 2);
            RoomGuests.await(host, state -> state.roster().slots().get(3).team() == 2);
            Files.writeString(scratch.resolve(Returner.INVITATION), host.state().code());
            Process client = start(scratch);
            try {
                RoomGuests.await(
                        host,
                        state -> state.roster()
                                .playing(2)
                                .filter(Roster.Member::ready)
                                .isPresent());
                host.start();
                RoomGuests.await(host, state -> state.phase() == Guest.Phase.PLAYING);
                Match match = host.newMatch(types, code);
                var lockstep = new Lockstep(host, match);
                lockstep.playUntil(Turn.TICKS);
                relay.skip(TICKS / Turn.TICKS);
                lockstep.playUntil(TICKS);
                play(lockstep, host, true);

                client.destroyForcibly().waitFor();
                play(lockstep, host, false);
                long restarted = System.nanoTime();
                client = start(scratch);
                play(lockstep, host, true);
                double seconds = (System.nanoTime() - restarted) / 1e9;

                // Long enough for its checksums to be compared.
                boolean sound = lockstep.playUntil(match.tick() + 2 * Sim.TICKS_PER_SECOND) && keepsUp(host.state());
                return List.of(new Figure(
                        "rejoin",
                        "s",
                        seconds,
                        (double) match.tick() / Sim.TICKS_PER_SECOND,
                        "the length of the match, with " + match.units() + " units alive at its end",
                        "under 10 s, with equal checksums",
                        sound && seconds < 10));
            } finally {
                client.destroyForcibly().waitFor();
            }
        }
    }

    private static Process start(Path folder) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "--sun-misc-unsafe-memory-access=allow",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Returner.class.getName(),
                        folder.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private static boolean keepsUp(Guest.State state) {
        return state.roster().playing(2).orElseThrow().presence() == Roster.Presence.HERE;
    }

    /** Plays on until the other client keeps up, or until it does not. */
    private static void play(Lockstep lockstep, Guest host, boolean keepingUp) throws InterruptedException {
        long start = System.nanoTime();
        lockstep.playWhile(_ -> keepsUp(host.state()) != keepingUp && System.nanoTime() - start < PATIENCE.toNanos());
        if (keepsUp(host.state()) != keepingUp) {
            throw new IllegalStateException(
                    "The other client is stuck. " + host.state().problem());
        }
    }
}
