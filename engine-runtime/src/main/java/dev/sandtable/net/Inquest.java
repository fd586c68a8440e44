package dev.sandtable.net;

import dev.sandtable.code.GameModule;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.match.Comparison;
import dev.sandtable.match.Match;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.match.SentState;
import dev.sandtable.net.wire.Build;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Plain;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.sim.NamedState;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Exchanges states after a halt, and writes what it knows whenever it learns more. All its work is on the guest's worker. */
final class Inquest {
    private static final int MOST_LINES = 200;
    private static final int LONGEST_LINE = 300;
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss");

    private final Guest guest;
    private final Message.Halt halt;
    private final Executor worker;
    private final Guest.State room;
    private final String me;
    private final String other;
    private Optional<Path> folder = Optional.empty();
    private @Nullable Replay replay;

    Inquest(Guest guest, Message.Halt halt) {
        this.guest = guest;
        this.halt = halt;
        worker = guest.visit.worker;
        room = guest.state();
        me = nameOf(room.member()) + "'s game";
        other = nameOf(halt.other()) + "'s game";
    }

    static String headline(Message.Halt halt) {
        return "The players' matches differ at tick " + halt.tick() + ".";
    }

    void record(Replay played) {
        worker.execute(() -> {
            replay = played;
            attempt(() -> {
                if (folder.isEmpty() && guest.setup.folder() instanceof Path user) {
                    folder = Optional.of(newFolder(user.resolve("mismatches")));
                }
                folder.ifPresent(made -> ReplayFile.write(made.resolve(ChecksumSender.Report.REPLAY), played));
            });
            report(
                    List.of(
                            halt.other() == 0
                                    ? "This game was sent no state to compare with its own."
                                    : "No state has come from " + other + ", so the unit and field are not known."),
                    false);
        });
    }

    private static Path newFolder(Path parent) {
        try {
            return Files.createTempDirectory(
                    Files.createDirectories(parent), WHEN.format(LocalDateTime.now(ZoneId.systemDefault())) + "-");
        } catch (IOException e) {
            throw BadInput.io(parent, "written", e);
        }
    }

    /** Follows a {@link #record} that reaches the halt. */
    void examine(Optional<NamedState> kept, GameModule module) {
        worker.execute(() -> attempt(() -> kept.or(() -> replayed(module))
                .map(SentState::new)
                .ifPresentOrElse(
                        this::exchange,
                        () -> report(
                                List.of("The state of " + me
                                        + " at that tick is no longer kept, and its replay does not lead to it."),
                                false))));
    }

    /** The state of a game that has not gone wrong, however long ago the tick was. */
    private Optional<NamedState> replayed(GameModule module) {
        Match again = Match.of(Objects.requireNonNull(replay), module);
        again.step(halt.tick());
        return again.divergedAt().isEmpty() ? Optional.of(again.namedState()) : Optional.empty();
    }

    private void exchange(SentState own) {
        byte[] bytes = own.bytes();
        if (halt.send() && bytes.length <= Limits.STATE_BYTES) {
            List<Message> parts = Parts.cut(bytes, (offset, part) -> new Message.StatePart(bytes.length, offset, part));
            guest.post(() -> parts.forEach(guest.visit.connection::send));
        }
        var _ = guest.visit.otherState.thenAcceptAsync(
                theirs -> report(
                        own.compare(theirs)
                                .map(this::findings)
                                .orElse(List.of("The state that came from " + other + " is damaged.")),
                        true),
                worker);
    }

    private List<String> findings(Comparison comparison) {
        return comparison.differences().isEmpty()
                ? List.of("The states of " + me + " and " + other + " are the same.")
                : comparison.differences().stream()
                        .flatMap(difference -> difference.lines(me, other).stream())
                        .limit(MOST_LINES)
                        .map(line -> (line.startsWith(" ") ? "  " : "") + Plain.line(line, LONGEST_LINE))
                        .toList();
    }

    private void report(List<String> findings, boolean compared) {
        var lines = new ArrayList<>(List.of(headline(halt), ""));
        lines.addAll(findings);
        lines.addAll(List.of("", "Checksums at that tick:"));
        halt.sums()
                .forEach(sum ->
                        lines.add("  " + HexFormat.of().toHexDigits(sum.checksum()) + "  " + nameOf(sum.member())));
        Build build = guest.setup.build();
        lines.addAll(List.of(
                "",
                "Level: " + room.roster().level().name(),
                "Engine: " + build.engine(),
                "Data: " + build.data(),
                "Code: " + (build.code().isEmpty() ? "none" : build.code()),
                "System: " + System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", Java "
                        + Runtime.version(),
                "",
                ChecksumSender.Report.REPLAY + " has the orders and checksums of " + me
                        + ". If it diverges when it is verified, this is the game that went wrong."));
        attempt(() -> folder.ifPresent(made -> write(made.resolve(ChecksumSender.Report.TEXT), lines)));
        String first = findings.size() == 1
                ? findings.getFirst()
                : "First in " + findings.getFirst() + "; " + findings.get(1).strip() + ".";
        var report = new ChecksumSender.Report(headline(halt) + " " + first, folder, compared);
        guest.post(() -> guest.visit.reported(report));
    }

    private static void write(Path file, List<String> lines) {
        try {
            AtomicFile.write(file, (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }

    private static void attempt(Runnable step) {
        try {
            step.run();
        } catch (BadInput e) {
            Log.error(e.problem().toString());
        }
    }

    private String nameOf(int member) {
        return room.roster().member(member).map(Roster.Member::name).orElse("another player");
    }
}
