package dev.sandtable.match;

import static dev.sandtable.core.Fixed.toFloat;

import dev.sandtable.core.Fixed;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.MatchSettings;
import dev.sandtable.match.MatchView.Activity;
import dev.sandtable.sim.Projectiles;
import dev.sandtable.sim.Scenario;
import dev.sandtable.sim.Sight;
import dev.sandtable.sim.Sim;
import dev.sandtable.sim.Stats;
import dev.sandtable.sim.Units;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;

/** Copies what a player knows of a tick into a view, in the renderer's units, and adds what the level says of each entity's looks. */
final class ViewWriter {
    private static final AtomicLong SERIALS = new AtomicLong();

    private final List<Stats> types;
    private final List<String> typeNames;
    private final int[] teams;
    private final boolean foggy;
    private final float[] radii;
    private final float[] scales;
    private final float[] lifts;
    private final Trails trails;
    private final Heights heights;
    private final Fog fog = new Fog();
    private final Sightings sightings = new Sightings();

    ViewWriter(Level level, Scenario scenario, Trails trails, Heights heights) {
        this.trails = trails;
        this.heights = heights;
        types = scenario.types();
        typeNames = types.stream().map(Stats::name).toList();
        teams = scenario.teams();
        foggy = scenario.settings().fogOfWar() != MatchSettings.FogOfWar.NONE;
        radii = new float[types.size()];
        for (int type = 0; type < radii.length; type++) {
            Stats stats = types.get(type);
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
        var standing = new HashSet<Long>();
        to.clear(from.count() + sightings.count());
        for (int row = 0; row < from.count(); row++) {
            boolean seen = viewer == 0 || teams[from.player[row]] == teams[viewer];
            if (!seen) {
                seen = sees(sight, viewer, from.type[row], from.x[row], from.z[row]);
                if (types.get(from.type[row]).building()) {
                    sightings.note(from, row, seen, fog);
                    if (seen) {
                        standing.add(from.id(row));
                    }
                }
            }
            if (seen) {
                add(from, row, to);
            }
        }
        if (viewer != 0) {
            sightings
                    .unseen(building -> sees(sight, viewer, building.type(), building.x(), building.z()), standing)
                    .forEach(building -> add(building, to));
        }
    }

    /** A building may hide its own middle, so its sides count too. */
    private boolean sees(Sight sight, int viewer, int type, int x, int z) {
        if (sight.sees(viewer, x, z)) {
            return true;
        }
        Stats.Site site = types.get(type).site();
        int reach = Math.min(site.halfWidth(), site.halfDepth());
        for (int around = 0; reach > 0 && around < 9; around++) {
            if (sight.sees(viewer, x + (around % 3 - 1) * reach, z + (around / 3 - 1) * reach)) {
                return true;
            }
        }
        return false;
    }

    private void add(Units from, int row, MatchView.Units to) {
        int at = add(to, from.id(row), from.type[row], from.player[row], from.spawn[row], from.health[row]);
        to.seen[at] = true;
        to.x[at] = toFloat(from.x[row]);
        to.z[at] = toFloat(from.z[row]);
        to.y[at] = from.activity[row] == Units.DEAD
                ? heights.fallen(from.type[row], to.x[at], to.z[at], from.activityTicks[row])
                : heights.of(from.type[row], to.x[at], to.z[at]);
        to.facing[at] = 360 * toFloat(from.facing[row]);
        to.lastX[at] = toFloat(from.lastX[row]);
        to.lastZ[at] = toFloat(from.lastZ[row]);
        to.lastFacing[at] = to.facing[at] - 360 * toFloat(Fixed.turn(from.lastFacing[row], from.facing[row]));
        to.activity[at] = switch (from.activity[row]) {
            case Units.WALK -> Activity.WALK;
            case Units.ATTACK -> Activity.ATTACK;
            case Units.DEAD -> Activity.DEAD;
            default -> Activity.IDLE;
        };
        to.activityTicks[at] = from.activityTicks[row];
        trails.write(from.slot(row), to, at);
    }

    private void add(Sightings.Building building, MatchView.Units to) {
        int at = add(to, building.id(), building.type(), building.player(), building.spawn(), building.health());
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

    private int add(MatchView.Units to, long id, int type, int player, int spawn, int health) {
        Stats stats = types.get(type);
        int at = to.count++;
        to.id[at] = id;
        to.type[at] = type;
        to.player[at] = player;
        to.building[at] = stats.building();
        to.radius[at] = radii[type];
        to.scale[at] = spawn < 0 ? 1 : scales[spawn];
        to.lift[at] = spawn < 0 ? 0 : lifts[spawn];
        to.health[at] = health / (float) stats.health();
        to.attackTicks[at] = stats.weapon().cooldownTicks();
        to.built[at] = 1;
        return at;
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
