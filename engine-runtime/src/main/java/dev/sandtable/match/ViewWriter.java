package dev.sandtable.match;

import static dev.sandtable.core.Fixed.toFloat;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.match.MatchView.Activity;
import dev.sandtable.sim.Projectiles;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Stats;
import dev.sandtable.sim.Units;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;

/** Copies a tick into a view, in the renderer's units, and adds what the level says of each entity's looks. */
final class ViewWriter {
    private static final AtomicLong SERIALS = new AtomicLong();

    private final List<Stats> types;
    private final List<String> typeNames;
    private final float[] scales;
    private final float[] lifts;

    private final Trails trails;

    ViewWriter(Level level, Scenario scenario, Trails trails) {
        this.trails = trails;
        types = scenario.types();
        typeNames = types.stream().map(Stats::name).toList();
        scales = new float[scenario.spawns().size()];
        lifts = new float[scales.length];
        for (int spawn = 0; spawn < scales.length; spawn++) {
            var id = new EntityId(scenario.spawns().get(spawn).id());
            Entity entity = Objects.requireNonNull(level.entities().get(id));
            scales[spawn] = (float) entity.scale();
            lifts[spawn] = (float) entity.lift();
        }
    }

    void write(Sim sim, MatchView view) {
        view.serial = SERIALS.incrementAndGet();
        view.tick = sim.ticks();
        view.typeNames = typeNames;
        write(sim.units(), view.units);
        write(sim.projectiles(), view.projectiles);
    }

    private void write(Units from, MatchView.Units to) {
        to.resize(from.count());
        for (int row = 0; row < to.count; row++) {
            Stats stats = types.get(from.type[row]);
            to.id[row] = from.id(row);
            to.type[row] = from.type[row];
            to.player[row] = from.player[row];
            to.building[row] = stats.building();
            to.x[row] = toFloat(from.x[row]);
            to.z[row] = toFloat(from.z[row]);
            to.facing[row] = 360 * toFloat(from.facing[row]);
            to.lastX[row] = toFloat(from.lastX[row]);
            to.lastZ[row] = toFloat(from.lastZ[row]);
            to.lastFacing[row] = to.facing[row] - 360 * toFloat(Fixed.turn(from.lastFacing[row], from.facing[row]));
            to.radius[row] = toFloat(stats.radius()
                    + Math.max(stats.site().halfWidth(), stats.site().halfDepth()));
            int spawn = from.spawn[row];
            to.scale[row] = spawn < 0 ? 1 : scales[spawn];
            to.lift[row] = spawn < 0 ? 0 : lifts[spawn];
            to.health[row] = from.health[row] / (float) stats.health();
            to.activity[row] = switch (from.activity[row]) {
                case Units.WALK -> Activity.WALK;
                case Units.ATTACK -> Activity.ATTACK;
                case Units.DEAD -> Activity.DEAD;
                default -> Activity.IDLE;
            };
            to.activityTicks[row] = from.activityTicks[row];
            to.attackTicks[row] = stats.weapon().cooldownTicks();
            to.built[row] = 1;
            trails.write(from.slot(row), to, row);
        }
    }

    private static void write(Projectiles from, MatchView.Projectiles to) {
        to.resize(from.count());
        for (int row = 0; row < to.count; row++) {
            to.player[row] = from.player[row];
            to.x[row] = toFloat(from.x[row]);
            to.z[row] = toFloat(from.z[row]);
            to.lastX[row] = toFloat(from.lastX[row]);
            to.lastZ[row] = toFloat(from.lastZ[row]);
            to.fromX[row] = toFloat(from.fromX[row]);
            to.fromZ[row] = toFloat(from.fromZ[row]);
            to.type[row] = from.type[row];
            to.toX[row] = toFloat(from.toX[row]);
            to.toZ[row] = toFloat(from.toZ[row]);
        }
    }
}
