package dev.sandtable.playtest;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.net.ChecksumSender;
import dev.sandtable.net.Guest;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a player's process says of itself, as one line of JSON. A text is empty until it is known.
 *
 * @param roundTrip to the relay, in milliseconds
 * @param room the invitation's code
 * @param remark why it failed or was dropped, or the summary of a desync
 * @param report the folder of a desync's report and replay
 * @param compared whether that report had another player's state to go by
 */
record News(Stage stage, int tick, int roundTrip, String room, String remark, String report, boolean compared) {
    /** Sets these lines apart from whatever the game prints. */
    private static final String MARK = "\u001enews ";

    private static final long NANOS_A_MILLI = 1_000_000;

    static final News NONE = new News(Stage.STARTING, 0, 0, "", "", "", false);

    static News of(Guest guest) {
        Guest.State state = guest.state();
        Stage stage = switch (state.phase()) {
            case CONNECTING -> Stage.STARTING;
            case LOBBY -> Stage.WAITING;
            case HALTED -> Stage.HALTED;
            case CLOSED -> state.problem().isEmpty() ? Stage.LEFT : Stage.DROPPED;
            case PLAYING -> {
                if (state.reconnecting()) {
                    yield Stage.RECONNECTING;
                } else if (guest.closedTurns() - guest.playedTurns() > dev.sandtable.net.wire.Limits.LAG_TURNS) {
                    yield Stage.CATCHING_UP;
                }
                yield state.roster().running() ? Stage.PLAYING : Stage.PAUSED;
            }
        };
        return new News(
                stage,
                guest.playedTurns() * dev.sandtable.net.wire.Turn.TICKS,
                (int) (guest.roundTripNanos() / NANOS_A_MILLI),
                state.code(),
                state.report()
                        .map(ChecksumSender.Report::summary)
                        .orElse(stage == Stage.HALTED || stage == Stage.DROPPED ? state.problem() : ""),
                state.report()
                        .flatMap(ChecksumSender.Report::folder)
                        .map(Path::toString)
                        .orElse(""),
                state.report().filter(ChecksumSender.Report::compared).isPresent());
    }

    News at(Stage next, String why) {
        return new News(next, tick, 0, room, why, report, compared);
    }

    String line() {
        return MARK + Json.write(Schema.full(this));
    }

    /** Empty for any other line, and for one that a kill has cut short. */
    static Optional<News> parse(String line) {
        try {
            return line.startsWith(MARK) && Json.parse(line.substring(MARK.length())) instanceof Fields fields
                    ? Optional.of(Schema.of(News.class).bind(fields))
                    : Optional.empty();
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }
}
