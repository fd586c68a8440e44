package dev.sandtable.bench;

import dev.sandtable.code.GameModule;
import dev.sandtable.match.Match;
import dev.sandtable.match.Observer;
import dev.sandtable.match.Replay;
import dev.sandtable.net.Guest;
import dev.sandtable.net.Lockstep;
import dev.sandtable.sim.Order;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;

/** One client of a {@link Melee}, with a real match. */
final class Contender implements Callable<Contender.Result> {
    /**
     * How it went.
     *
     * @param delays of each order, in milliseconds, from being given to taking effect
     * @param finished false if the room halted, or lost this client
     */
    record Result(Replay replay, double stalledShare, List<Double> delays, boolean finished) {}

    private final Guest guest;
    private final int player;
    private final Match match;
    private final int ticks;
    private final Queue<Long> given = new ArrayDeque<>();
    private final List<Double> delays = new ArrayList<>();
    private int acted;

    Contender(Guest guest, int ticks) {
        this.guest = guest;
        player = guest.state().player();
        match = guest.newMatch(Melee.TYPES, GameModule.NONE);
        this.ticks = ticks;
        match.observe(new Observer() {
            @Override
            public void ordered(Order order, boolean recorded) {
                if (recorded && order.player() == player && given.poll() instanceof Long at) {
                    delays.add((System.nanoTime() - at) / 1e6);
                }
            }
        });
    }

    @Override
    public Result call() throws InterruptedException {
        var lockstep = new Lockstep(guest, match);
        var person = new Melee(player);
        var caughtUp = new long[1];
        boolean finished = lockstep.playWhile(_ -> {
            if (acted < match.tick()) {
                acted = match.tick();
                caughtUp[0] += lockstep.isCatchingUp() ? 1 : 0;
                person.act().ifPresent(order -> {
                    given.add(System.nanoTime());
                    match.submit(order);
                });
            }
            return match.tick() < ticks;
        });
        Lockstep.Status status = lockstep.status();
        double lost =
                (double) status.lost().toNanos() / Math.max(1, status.playing().toNanos());
        return new Result(match.replay(), Math.min(1, lost + (double) caughtUp[0] / ticks), delays, finished);
    }
}
