package dev.sandtable.bench;

import dev.sandtable.core.BadInput;
import dev.sandtable.net.link.Endpoint;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.relay.Relay;
import dev.sandtable.net.relay.Stats;
import dev.sandtable.net.wire.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One relay serves many rooms of scripted players, who share its process and its processors. */
final class RoomsPart implements Part {
    static final int PLAYERS = 4;
    private static final int PATIENCE_SECONDS = 30;

    private final int rooms;
    private final Duration length;

    RoomsPart(int rooms, Duration length) {
        this.rooms = rooms;
        this.length = length;
    }

    @Override
    public String name() {
        return "rooms";
    }

    @Override
    public List<Figure> measure(Path scratch) throws IOException, InterruptedException {
        try (var relay = Relay.start(Relay.Options.loopback());
                var endpoint = new Endpoint("players")) {
            List<ScriptedGuest> puppets = seat(relay.invitation(), endpoint);
            Thread.sleep(length.dividedBy(2));
            puppets.forEach(ScriptedGuest::forgetTurns);
            Stats before = relay.stats();
            Thread.sleep(length);
            Stats after = relay.stats();
            double[] seen = puppets.stream()
                    .flatMapToDouble(ScriptedGuest::delays)
                    .sorted()
                    .toArray();
            // The last bucket has no bound, and JSON has no infinity.
            double added =
                    Math.min(after.delay().since(before.delay()).quantileMillis(0.99), (double) length.toMillis());
            double served = (double) (after.turns() - before.turns()) / Turn.PER_SECOND / (double) length.toSeconds();
            return List.of(
                    new Figure(
                            "relayDelayP99",
                            "ms at most",
                            added,
                            seen.length == 0 ? 0 : seen[seen.length * 99 / 100],
                            "as the players see it, on one thread for all",
                            "within 10 ms",
                            added <= 10),
                    new Figure(
                            "roomsServed",
                            "rooms' worth of turns",
                            served,
                            rooms,
                            "all of them",
                            "at least 99% of the baseline, with nobody dropped",
                            served >= 0.99 * rooms && puppets.stream().noneMatch(puppet -> puppet.lost)));
        } catch (ExecutionException | TimeoutException e) {
            throw new BadInput("lockstep", "the rooms did not all start (" + e + ")", "Run it on a quieter machine");
        }
    }

    private List<ScriptedGuest> seat(Invitation relay, Endpoint endpoint)
            throws InterruptedException, ExecutionException, TimeoutException {
        var puppets = new ArrayList<ScriptedGuest>();
        for (int room = 0; room < rooms; room++) {
            String secret = relay.secret();
            for (int player = 1; player <= PLAYERS; player++) {
                var puppet = new ScriptedGuest(player);
                String offered = secret;
                secret = endpoint.dial(relay.address(), relay.fingerprint(), puppet)
                        .thenAcceptAsync(link -> puppet.greet(link, offered), endpoint)
                        .thenCompose(_ -> puppet.welcomed)
                        .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
                puppets.add(puppet);
            }
        }
        for (ScriptedGuest puppet : puppets) {
            puppet.playing.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        }
        return puppets;
    }
}
