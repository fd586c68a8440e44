package dev.sandtable.match;

import static dev.sandtable.core.Fixed.toFloat;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.MatchSettings;
import dev.sandtable.match.MatchView.Activity;
import dev.sandtable.sim.Diplomacy;
import dev.sandtable.sim.Projectiles;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sight;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Stats;
import dev.sandtable.sim.Units;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;

/** Copies what a player knows of a tick into a view, in the renderer's units, and adds what the level says of each entity's looks. */
final class ViewWriter {
    private static final AtomicLong SERIALS = new AtomicLong();

    private static final Activity[] ACTIVITIES = Activity.values();

    private final Stats[] types;
    private final List<String> typeNames;

    private final boolean foggy;
    private final float[] radii;
    private final float[] scales;
    private final float[] lifts;
    private final Trails trails;
    private final Heights heights;
    private final Fog fog = new Fog();
    private final Sightings sightings = new Sightings();
    /** The simulation's row for each of the view's. */
    private int[] rows = {};

    ViewWriter(Level level, Scenario scenario, Trails trails, Heights heights) {
        this.trails = trails;
        this.heights = heights;
        types = scenario.types().toArray(Stats[]::new);
        typeNames = scenario.types().stream().map(Stats::name).toList();

        foggy = scenario.settings().fogOfWar() != MatchSettings.FogOfWar.NONE;
        radii = new float[types.length];
        for (int type = 0; type < radii.length; type++) {
            Stats stats = types[type];
            radii[type] = toFloat(stats.radius()
                    + Math.max(stats.site().halfWidth(), stats.site().halfDepth()));
        }
        scales = new float[scenario.spawns().size()];
        lifts = new float[scales.length];
        for (int spawn = 0; spawn < scales.length; spawn++) {
            var id = new EntityId(scenario.spawns().get(spawn).id());
            Entity entity = Objects.requireNonNull(level.entities().get(id));
            scales[spawn] = (float) entity.scale();
            lifts[spawn] = (float) entity.lift();
        }
    }

    /** {@code player} is whose fog it shows, or 0. */
    void write(Sim sim, MatchView view, int player, boolean running) {
        int viewer = foggy ? player : 0;
        fog.follow(sim, viewer, running);
        view.fog.copy(fog);
        sightings.begin(viewer, sim.ticks());
        writeUnits(sim, view, viewer);
        writeProjectiles(sim, view.projectiles, viewer);
    }

    /** Every unit, whoever watches. */
    void writeUnits(Sim sim, MatchView view) {
        writeUnits(sim, view, 0);
    }

    private void writeUnits(Sim sim, MatchView view, int viewer) {
        view.serial = SERIALS.incrementAndGet();
        view.tick = sim.ticks();
        view.typeNames = typeNames;
        Units from = sim.units();
        MatchView.Units to = view.units;
        Sight sight = sim.sight();
        Diplomacy diplomacy = sim.levers().diplomacy();
        var standing = new HashSet<Long>();
        to.clear(from.count() + sightings.count());
        if (rows.length < from.count()) {
            rows = new int[to.id.length];
        }
        for (int row = 0; row < from.count(); row++) {
            boolean seen = viewer == 0 || diplomacy.areAllies(viewer, from.player[row]);
            if (!seen) {
                seen = sees(sight, viewer, from.type[row], from.x[row], from.z[row]);
                if (types[from.type[row]].building()) {
                    sightings.note(from, row, seen, fog);
                    if (seen) {
                        standing.add(from.id(row));
                    }
                }
            }
            if (seen) {
                rows[to.count++] = row;
            }
        }
        writeSeen(sim, to);
        if (viewer != 0) {
            sightings
                    .unseen(building -> sees(sight, viewer, building.type(), building.x(), building.z()), standing)
                    .forEach(building -> add(building, to));
        }
    }

    private boolean sees(Sight sight, int viewer, int type, int x, int z) {
        return sight.sees(viewer, types[type].site(), x, z);
    }

    /** A few columns at a time, which is much kinder to the cache than a row at a time. */
    private void writeSeen(Sim sim, MatchView.Units to) {
        Units from = sim.units();
        int count = to.count;
        Arrays.fill(to.seen, 0, count, true);

        gather(from.type, to.type, count);
        gather(from.player, to.player, count);
        gather(from.activityTicks, to.activityTicks, count);
        gather(from.x, to.x, count);
        gather(from.z, to.z, count);
        gather(from.lastX, to.lastX, count);
        gather(from.lastZ, to.lastZ, count);
        for (int at = 0; at < count; at++) {
            int row = rows[at];
            to.id[at] = from.id(row);
            to.facing[at] = 360 * toFloat(from.facing[row]);
            to.lastFacing[at] = to.facing[at] - 360 * toFloat(Fixed.turn(from.lastFacing[row], from.facing[row]));
        }
        for (int at = 0; at < count; at++) {
            describe(to, at, sim.stats(rows[at]), from.spawn[rows[at]], from.health[rows[at]]);
            to.built[at] = 1 - toFloat(from.unbuilt[rows[at]]);
        }
        for (int at = 0; at < count; at++) {
            Activity activity = ACTIVITIES[from.activity[rows[at]]];
            // Storing a reference costs far more than comparing one.
            if (to.activity[at] != activity) {
                to.activity[at] = activity;
            }
            to.y[at] = activity == Activity.DEAD
                    ? heights.fallen(to.type[at], to.x[at], to.z[at], to.activityTicks[at])
                    : heights.of(to.type[at], to.x[at], to.z[at]);
        }
        for (int at = 0; at < count; at++) {
            trails.write(from.slot(rows[at]), to, at);
        }
    }

    private void gather(int[] from, int[] to, int count) {
        for (int at = 0; at < count; at++) {
            to[at] = from[rows[at]];
        }
    }

    private void gather(int[] from, float[] to, int count) {
        for (int at = 0; at < count; at++) {
            to[at] = toFloat(from[rows[at]]);
        }
    }

    private void add(Sightings.Building building, MatchView.Units to) {
        int at = to.count++;
        to.id[at] = building.id();
        to.type[at] = building.type();
        to.player[at] = building.player();
        describe(
                to,
                at,
                types[building.type()],
                building.spawn(),
                Math.min(building.health(), types[building.type()].health()));
        to.built[at] = 1 - toFloat(building.unbuilt());
        to.seen[at] = false;
        to.x[at] = toFloat(building.x());
        to.z[at] = toFloat(building.z());
        to.y[at] = MatchView.GROUNDED;
        to.facing[at] = 360 * toFloat(building.facing());
        to.lastX[at] = to.x[at];
        to.lastZ[at] = to.z[at];
        to.lastFacing[at] = to.facing[at];
        to.activity[at] = Activity.IDLE;
        to.activityTicks[at] = 0;
        to.beforeTicks[at] = 0;
        to.aim[at] = 0;
        to.lastAim[at] = 0;
    }

    private void describe(MatchView.Units to, int at, Stats stats, int spawn, int health) {
        int type = to.type[at];
        to.building[at] = stats.building();
        to.radius[at] = radii[type];
        to.scale[at] = spawn < 0 ? 1 : scales[spawn];
        to.lift[at] = spawn < 0 ? 0 : lifts[spawn];
        to.health[at] = health / (float) stats.health();
        to.attackTicks[at] = stats.weapon().cooldownTicks();
    }

    private void writeProjectiles(Sim sim, MatchView.Projectiles to, int viewer) {
        Projectiles from = sim.projectiles();
        to.clear(from.count());
        for (int row = 0; row < from.count(); row++) {
            if (viewer != 0 && !sim.sight().sees(viewer, from.x[row], from.z[row])) {
                continue;
            }
            int at = to.count++;
            to.player[at] = from.player[row];
            to.type[at] = from.type[row];
            to.x[at] = toFloat(from.x[row]);
            to.z[at] = toFloat(from.z[row]);
            to.lastX[at] = toFloat(from.lastX[row]);
            to.lastZ[at] = toFloat(from.lastZ[row]);
            to.fromX[at] = toFloat(from.fromX[row]);
            to.fromZ[at] = toFloat(from.fromZ[row]);
            to.fromY[at] = heights.of(from.type[row], to.fromX[at], to.fromZ[at]);
            to.toX[at] = toFloat(from.toX[row]);
            to.toZ[at] = toFloat(from.toZ[row]);
            int target = sim.shotTargetRow(row);
            to.toY[at] = target < 0 ? MatchView.GROUNDED : heights.of(sim.units().type[target], to.toX[at], to.toZ[at]);
        }
    }
}
