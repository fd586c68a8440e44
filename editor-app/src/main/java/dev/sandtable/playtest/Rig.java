package dev.sandtable.playtest;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.level.Player;
import dev.sandtable.net.ChecksumSender;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.link.Line;
import dev.sandtable.net.relay.Relay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** One playtest's relay, lines and processes. The first side hosts. Called under its {@link Playtest}'s lock. */
final class Rig {
    private static final String FOLDER = ".sandtable/playtest";
    private static final String DESYNC = FOLDER + "/desync";

    private final Brief brief;
    private final byte[] encoded;
    private final List<Integer> sides;
    private final Optional<Tile> desktop;
    private final Runnable onNews;
    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final Scratch scratch;
    private final Relay relay;
    private final Map<Integer, Line> lines = new HashMap<>();
    private final Map<Integer, PlayerProcess> processes = new HashMap<>();
    private final Set<News> keptReports = new HashSet<>();
    private CompletableFuture<Invitation> room = new CompletableFuture<>();
    private boolean begun;

    /** {@code onNews} runs on the processes' threads. */
    Rig(Brief brief, int players, Optional<Tile> desktop, Conditions line, Runnable onNews) {
        this.brief = brief;
        this.desktop = desktop;
        this.onNews = onNews;
        encoded = brief.encode();
        sides = Brief.sides(brief.level()).subList(0, players);
        try {
            new Scratch(brief.project().resolve(DESYNC)).delete();
            scratch = Scratch.in(brief.project().toAbsolutePath().resolve(FOLDER));
            closers.push(scratch::delete);
            relay = Relay.start(Relay.Options.loopback());
            closers.push(relay::close);
            for (int side : sides) {
                Line own = Line.to(relay.address(), side);
                lines.put(side, own);
                closers.push(own::close);
            }
            setLine(line);
            launchAll();
        } catch (IOException e) {
            close();
            throw new BadInput(
                    "",
                    "the players cannot be started: " + e.getMessage(),
                    "Check that " + FOLDER + " can be written, and that programs may listen on loopback");
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void launchAll() {
        processes.values().forEach(PlayerProcess::kill);
        room = new CompletableFuture<>();
        int host = sides.getFirst();
        launch(
                host,
                CompletableFuture.completedFuture(List.of(
                        "--host-on",
                        code(relay.invitation(), host),
                        "--side",
                        "" + host,
                        "--players",
                        "" + sides.size())));
        for (int side : sides.subList(1, sides.size())) {
            launch(
                    side,
                    room.thenApply(
                            invitation -> List.of("--join", code(invitation, side), "--side", "" + side, "--ready")));
        }
    }

    private String code(Invitation invitation, int side) {
        return invitation.at(Objects.requireNonNull(lines.get(side)).address()).code();
    }

    private void launch(int side, CompletableFuture<List<String>> entry) {
        String name = brief.level().player(side).name();
        var common = new ArrayList<>(List.of(
                "--name",
                name,
                "--user-folder",
                scratch.folder().resolve("" + side).toString()));
        common.add(desktop.map(all -> all.share(sides.indexOf(side), sides.size()))
                .map(tile -> "--window=" + tile.width() + "x" + tile.height() + "+" + tile.x() + "+" + tile.y())
                .orElse("--headless"));
        processes.put(
                side,
                new PlayerProcess(
                        name,
                        scratch.folder(),
                        encoded,
                        entry.thenApply(words ->
                                Stream.concat(common.stream(), words.stream()).toList()),
                        onNews));
    }

    /** Lets the guests in once the host has a room. */
    void follow() {
        String code = process(sides.getFirst()).news().room();
        if (!room.isDone() && !code.isEmpty()) {
            room.complete(Invitation.parse(code));
        }
        begun |= relay.stats().turns() > 0;
    }

    void setLine(Conditions line) {
        lines.values().forEach(own -> own.set(new Line.Quality(line.delay(), line.jitter(), line.loss() / 100)));
    }

    void kill(int side) {
        process(side).kill();
    }

    /** Before the match has begun there is no seat to go back to, so all start again. */
    void restart(int side) {
        kill(side);
        follow();
        if (begun) {
            launch(side, CompletableFuture.completedFuture(List.of("--rejoin")));
        } else {
            launchAll();
        }
    }

    private PlayerProcess process(int side) {
        return Optional.ofNullable(processes.get(side))
                .orElseThrow(() -> new BadInput("", "nobody plays side " + side, "Give one of " + sides));
    }

    List<Playtest.Row> rows() {
        return sides.stream()
                .map(side -> {
                    Player player = brief.level().player(side);
                    News news = process(side).news();
                    return new Playtest.Row(
                            side,
                            player.name(),
                            player.colour(),
                            news.stage(),
                            news.tick(),
                            news.roundTrip(),
                            news.stage() == Stage.HALTED ? "" : news.remark(),
                            news.stage().isAlive() ? process(side).pid() : 0);
                })
                .toList();
    }

    /** The fullest report so far. Each player's files are copied to where they outlast the playtest. */
    Optional<Problem> desync() {
        List<Integer> reporting = sides.stream()
                .filter(side -> !process(side).news().report().isEmpty())
                .toList();
        reporting.forEach(this::keepReport);
        return reporting.stream()
                .filter(side -> process(side).news().stage() == Stage.HALTED)
                .max(Comparator.comparing(side -> process(side).news().compared()))
                .map(side -> new Problem(
                        DESYNC + "/player-" + side + "/" + ChecksumSender.Report.TEXT,
                        0,
                        process(side)
                                .news()
                                .remark()
                                .replaceFirst("^The ", "the ")
                                .replaceFirst("\\.$", ""),
                        "Read this report; each player's replay is in a folder beside it"));
    }

    private void keepReport(int side) {
        News news = process(side).news();
        if (keptReports.add(news)) {
            for (String file : List.of(ChecksumSender.Report.TEXT, ChecksumSender.Report.REPLAY)) {
                Path copy = brief.project()
                        .resolve(DESYNC)
                        .resolve("player-" + side)
                        .resolve(file);
                try {
                    AtomicFile.copy(Path.of(news.report(), file), copy);
                } catch (IOException e) {
                    Log.warn(BadInput.io(copy, "written", e).problem().toString());
                }
            }
        }
    }

    void close() {
        processes.values().forEach(PlayerProcess::kill);
        closers.forEach(Runnable::run);
    }
}
