package dev.sandtable.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.code.GameModule;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import dev.sandtable.match.Observer;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.link.Line;
import dev.sandtable.net.relay.Relay;
import dev.sandtable.net.wire.Build;
import dev.sandtable.sim.Battlefield;
import dev.sandtable.sim.Order;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A real relay, and guests who each play on a thread of their own. */
final class Gathering implements AutoCloseable {
    static final Battlefield.Skirmish FIELD = Battlefield.skirmish();
    static final Build BUILD = Builds.of(Battlefield.TYPES, GameModule.NONE);
    static final Levels LEVELS = levels("gap", FIELD.level());
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** A guest's match, which plays until it is stopped or its room is over. */
    static final class Playing {
        final Guest guest;
        final Match match;
        final Map<Integer, String> checksums = new ConcurrentHashMap<>();
        final List<Order> orders = new CopyOnWriteArrayList<>();
        volatile int tick;
        private final FutureTask<Boolean> task;
        private volatile boolean stopped;

        private Playing(Guest guest, Consumer<Match> eachTick) {
            this.guest = guest;
            match = guest.newMatch(Battlefield.TYPES, GameModule.NONE);
            match.observe(new Observer() {
                @Override
                public void ordered(Order order, boolean recorded) {
                    if (recorded) {
                        orders.add(order);
                    }
                }
            });
            var lockstep = new Lockstep(guest, match);
            task = new FutureTask<>(() -> lockstep.playWhile(_ -> {
                if (match.tick() > tick) {
                    checksums.put(match.tick(), match.checksum());
                    eachTick.accept(match);
                    tick = match.tick();
                }
                return !stopped;
            }));
            Thread.ofPlatform().daemon().start(task);
        }

        void reach(int wanted) {
            await("tick " + wanted, () -> tick >= wanted || task.isDone());
            assertThat(tick).as(guest.state().problem()).isGreaterThanOrEqualTo(wanted);
        }

        Match stop() {
            stopped = true;
            assertThat(task).succeedsWithin(PATIENCE);
            return match;
        }
    }

    final Relay relay;
    private final List<Guest> guests = new ArrayList<>();
    private final List<Playing> matches = new ArrayList<>();

    Gathering() {
        try {
            relay = Relay.start(Relay.Options.loopback());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Levels levels(String name, Level level) {
        return Levels.of(Battlefield.TYPES, () -> Map.of(name, level));
    }

    static Guest.Setup setup(String name, @Nullable Path folder) {
        return new Guest.Setup(name, BUILD, LEVELS, folder);
    }

    static void await(String what, BooleanSupplier done) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            assertThat(System.nanoTime() - start).as("the wait for " + what).isLessThan(PATIENCE.toNanos());
            LockSupport.parkNanos(5_000_000);
        }
    }

    static Guest.State await(Guest guest, Predicate<Guest.State> wanted) {
        await("a guest", () -> wanted.test(guest.state()) || guest.state().phase() == Guest.Phase.CLOSED);
        assertThat(guest.state()).as(guest.state().problem()).matches(wanted);
        return guest.state();
    }

    static Guest.State await(Guest guest, Guest.Phase phase) {
        return await(guest, state -> state.phase() == phase);
    }

    Guest keep(Guest guest) {
        guests.add(guest);
        return guest;
    }

    Guest host(Guest.Setup setup, String level) {
        Guest host = keep(Guest.host(relay.invitation().code(), setup));
        host.chooseLevel(level);
        await(host, state -> state.level().isPresent());
        return host;
    }

    Guest join(Guest host, Guest.Setup setup) {
        return keep(Guest.join(host.state().code(), setup));
    }

    Guest join(Guest host, Guest.Setup setup, Line line) {
        return keep(Guest.join(
                Invitation.parse(host.state().code()).at(line.address()).code(), setup));
    }

    static void start(Guest host, Guest... others) {
        await(host, state -> state.roster().members().size() > others.length);
        for (Guest other : others) {
            other.setReady(true);
        }
        await(host, state -> state.roster().obstacle().isEmpty());
        host.start();
    }

    Playing play(Guest guest) {
        return play(guest, _ -> {});
    }

    Playing play(Guest guest, Consumer<Match> eachTick) {
        await(guest, state -> state.started().isPresent() && state.level().isPresent());
        matches.add(new Playing(guest, eachTick));
        return matches.getLast();
    }

    @Override
    public void close() {
        matches.forEach(Playing::stop);
        guests.forEach(Guest::close);
        relay.close();
    }
}
