package dev.sandtable.edit.play;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.history.Document;
import dev.sandtable.level.Player;
import dev.sandtable.match.Match;
import dev.sandtable.playtest.Brief;
import dev.sandtable.playtest.Conditions;
import dev.sandtable.playtest.Playtest;
import dev.sandtable.playtest.Tile;
import dev.sandtable.project.Trust;
import dev.sandtable.verb.Verb;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Playing the open level as several players, through a relay on this machine. */
public final class MultiplayerVerbs {
    private static final String ANSWER = " Answers as multiplayer.status does.";
    private static final String SIDE = "The number of its side.";

    private MultiplayerVerbs() {}

    @Verb(
            name = "multiplayer.start",
            label = "Play as N players",
            reversible = false,
            doc =
                    "Starts a relay on loopback and a game for each player, on the level and types as they are now, saved or not. It replaces any that is running, and does not wait for the games."
                            + ANSWER)
    public record Start(
            @Doc("How many.") @Range(min = 2, max = Player.MOST) @Default("2")
            int players,

            @Doc("True opens no windows.") @Default("false") boolean headless,

            @Doc("[x, y, width, height] of the part of the desktop that the windows share.")
            @Default("[0, 0, 1600, 900]")
            List<Integer> desktop)
            implements Action {
        private static final int LEAST_WIDTH = 640;
        private static final int LEAST_HEIGHT = 480;

        @Override
        public Object run(Desk desk) {
            if (desktop.size() != 4 || desktop.get(2) < LEAST_WIDTH || desktop.get(3) < LEAST_HEIGHT) {
                throw new BadInput(
                        "",
                        "\"desktop\" is not an area of at least " + LEAST_WIDTH + " by " + LEAST_HEIGHT,
                        "Give [x, y, width, height]");
            }
            GameModule module = desk.code().toPlay();
            if (desk.code().status().hasCode() && desk.code().status().trust() != Trust.TRUSTED) {
                throw new BadInput(
                        "",
                        "each player's game would run this project's code, which is not trusted",
                        "Choose Game › Trust this project's code");
            }
            Document document = desk.document();
            desk.playtest()
                    .start(
                            new Brief(
                                    desk.project().root(),
                                    desk.state().levelName(),
                                    document.level(),
                                    document.catalog(),
                                    module),
                            players,
                            headless
                                    ? Optional.empty()
                                    : Optional.of(
                                            new Tile(desktop.get(0), desktop.get(1), desktop.get(2), desktop.get(3))));
            return status(desk);
        }
    }

    @Verb(
            name = "multiplayer.line",
            label = "Set the line",
            reversible = false,
            doc = "Changes every player's line to the relay at once, and for later matches. What is left out stays."
                    + ANSWER)
    public record SetLine(
            @Doc("Milliseconds added to the round trip.") @Range(min = 0, max = Conditions.MOST_DELAY) @Nullable
            Integer delay,

            @Doc("Milliseconds by which the delay varies.") @Range(min = 0, max = Conditions.MOST_JITTER) @Nullable
            Integer jitter,

            @Doc("The percentage of datagrams lost, each way.") @Range(min = 0, max = Conditions.MOST_LOSS) @Nullable
            Double loss)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Conditions line = desk.playtest().status().line();
            desk.playtest()
                    .setLine(new Conditions(
                            Objects.requireNonNullElse(delay, line.delay()),
                            Objects.requireNonNullElse(jitter, line.jitter()),
                            Objects.requireNonNullElse(loss, line.loss())));
            return status(desk);
        }
    }

    @Verb(
            name = "multiplayer.status",
            label = "The players' status",
            reversible = false,
            doc =
                    "Answers {running, line: {delay, jitter, loss}, players: [{side, name, colour, state, tick, roundTrip, remark, pid}], desync}.")
    public record Status() implements Action {
        @Override
        public Object run(Desk desk) {
            return status(desk);
        }
    }

    @Verb(
            name = "multiplayer.wait",
            label = "Wait for the players",
            reversible = false,
            doc =
                    "Waits until every running player has played a tick, one has failed, or the match has halted. In the editor it gives up after 10 s."
                            + ANSWER)
    public record Await(
            @Doc("There are 60 to a second.") @Range(min = 1, max = Match.MOST_TICKS)
            int tick,

            @Doc("After which it is refused.") @Range(min = 0, max = 3600) @Default("60")
            int seconds)
            implements Action {
        private static final int EDITOR_SECONDS = 10;

        @Override
        public Object run(Desk desk) {
            int patience = desk.matches().isLive() ? Math.min(seconds, EDITOR_SECONDS) : seconds;
            try {
                if (!desk.playtest().await(tick, Duration.ofSeconds(patience))) {
                    throw new BadInput(
                            "",
                            "not every player has reached that tick after " + patience + " s",
                            "Ask again, or see multiplayer.status");
                }
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
            return status(desk);
        }
    }

    @Verb(
            name = "multiplayer.kill",
            label = "Kill a player's game",
            reversible = false,
            doc = "Ends one player's process as a crash would. Its seat is kept." + ANSWER)
    public record Kill(
            @Doc(SIDE) @Range(min = 1, max = Player.MOST) int player) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.playtest().kill(player);
            return status(desk);
        }
    }

    @Verb(
            name = "multiplayer.restart",
            label = "Restart a player's game",
            reversible = false,
            doc = "Starts one player's process anew, after killing it if it runs. It rejoins, and catches up." + ANSWER)
    public record Restart(
            @Doc(SIDE) @Range(min = 1, max = Player.MOST) int player) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.playtest().restart(player);
            return status(desk);
        }
    }

    @Verb(
            name = "multiplayer.stop",
            label = "Stop the players",
            reversible = false,
            doc = "Ends the players' games and the relay.")
    public record Stop() implements Action {
        @Override
        public Object run(Desk desk) {
            desk.playtest().close();
            return DONE;
        }
    }

    private static Fields status(Desk desk) {
        Playtest.Status status = desk.playtest().status();
        return Fields.of("running", status.isRunning())
                .with("line", Schema.full(status.line()))
                .with("players", status.players().stream().map(Schema::full).toList())
                .with("desync", status.desync().map(Problem::message).orElse(null));
    }
}
