package skirmish.rules;

import dev.sandtable.api.Game;
import dev.sandtable.api.Order;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import skirmish.state.Job;
import skirmish.state.Jobs;

/** Leads units through their {@link Jobs}. The engine does the walking, and a job goes on whenever its unit stands idle. */
public final class Work {
    /** How near a wall one must stand to work on it. */
    private static final double REACH = 1.4;

    private static final double OFF_THE_WALL = 0.4;
    private static final int MOST_TRIES = 8;
    private static final int MOST_JOBS = 32;

    private Work() {}

    public static void advance(Game game) {
        // Holds a deposit or a building once for each unit that has worked on it in this beat.
        List<Unit> worked = new ArrayList<>();
        for (Unit unit : game.units(Jobs.class)) {
            if (unit.isAlive() && unit.isIdle()) {
                Jobs jobs = unit.getOrDefault(Jobs.class);
                Job job = jobs.first();
                switch (job.kind()) {
                    case GATHER -> Gathering.step(game, unit, jobs, worked);
                    case BUILD -> Construction.step(game, unit, job, worked);
                    case CAST -> Casting.step(game, unit, job);
                    case MOVE, ATTACK_MOVE -> {
                        finish(game, unit);
                        game.direct(
                                unit,
                                job.kind() == Job.Kind.MOVE
                                        ? new Order.Move(job.place())
                                        : new Order.AttackMove(job.place()));
                    }
                }
            }
        }
    }

    static void assign(Game game, List<Unit> units, Job job, boolean queued) {
        for (Unit unit : units) {
            Jobs jobs = unit.getOrDefault(Jobs.class);
            if (!queued) {
                game.direct(unit, new Order.Stop());
                game.set(unit, new Jobs(List.of(job), 0, 0));
            } else if (jobs.list().size() < MOST_JOBS) {
                game.set(unit, new Jobs(Lists.plus(jobs.list(), job), jobs.ticks(), jobs.tries()));
            }
        }
    }

    /** A unit that has jobs was given one of the engine's orders. A queued walk waits for them; anything else ends them. */
    static void interrupt(Game game, Unit unit, Order order, boolean queued) {
        if (queued && order instanceof Order.Move(Vec to)) {
            postpone(game, unit, Job.Kind.MOVE, to);
        } else if (queued && order instanceof Order.AttackMove(Vec to)) {
            postpone(game, unit, Job.Kind.ATTACK_MOVE, to);
        } else {
            game.clear(unit, Jobs.class);
            game.act(unit, Game.Act.IDLE, unit.position());
        }
    }

    private static void postpone(Game game, Unit unit, Job.Kind kind, Vec to) {
        assign(game, List.of(unit), new Job(kind, Optional.empty(), unit.type(), to), true);
        game.direct(unit, new Order.Stop());
    }

    static void finish(Game game, Unit unit) {
        List<Job> rest = Lists.without(unit.getOrDefault(Jobs.class).list(), 0);
        if (rest.isEmpty()) {
            game.clear(unit, Jobs.class);
        } else {
            game.set(unit, new Jobs(rest, 0, 0));
        }
        game.act(unit, Game.Act.IDLE, unit.position());
    }

    /** Whether a unit stands at a building. If not, it sets out: for the nearest wall, and failing that for another. */
    static boolean reach(Game game, Unit unit, Unit building) {
        Jobs jobs = unit.getOrDefault(Jobs.class);
        if (unit.gapTo(building) <= REACH) {
            if (jobs.tries() > 0) {
                game.set(unit, new Jobs(jobs.list(), jobs.ticks(), 0));
            }
            return true;
        }
        Vec side = unit.position();
        if (jobs.tries() >= 2) {
            double bearing = side.minus(building.position()).facing() + 100 * (jobs.tries() - 1);
            side = building.position().plus(Vec.along(bearing).times(10));
        }
        // A wall lies between two tiles, and a point on it would count as inside on the north and west only.
        walk(game, unit, building.nearestPoint(side).towards(side, OFF_THE_WALL));
        return false;
    }

    /** A unit that keeps setting out, and never arrives, gives the job up. */
    static void walk(Game game, Unit unit, Vec to) {
        Jobs jobs = unit.getOrDefault(Jobs.class);
        if (jobs.tries() == MOST_TRIES) {
            finish(game, unit);
        } else {
            game.set(unit, new Jobs(jobs.list(), jobs.ticks(), jobs.tries() + 1));
            game.direct(unit, new Order.Move(to));
        }
    }
}
