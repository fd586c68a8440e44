package dev.sandtable.render;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.EffectType;
import dev.sandtable.catalog.Emitter;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.PropType;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.game.Cue;
import dev.sandtable.ground.Footing;
import dev.sandtable.level.Entity;
import dev.sandtable.match.Aftermath;
import dev.sandtable.match.Fog;
import dev.sandtable.match.MatchView;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Finds the sources of a frame's effects: the level's entities, and a match's units, projectiles, hits, deaths and cues. */
final class Emissions {
    private static final float TICK = 1f / MatchView.TICKS_PER_SECOND;
    private static final float DAMAGED = 0.5f;

    /** A lasting effect has run for longer than any particle lives, so a level's first picture shows it whole. */
    static final float HEAD_START = 41;

    private record Outlet(Emitter emitter, Sources sources) {}

    /** All that one type gives off. */
    private record Outlets(List<Outlet> lasting, List<Outlet> atDeath, boolean prop, float speed) {}

    final Bytes arrows = new Bytes();

    private final Map<String, Sources> effects = new TreeMap<>();
    private final Map<String, Outlets> types = new HashMap<>();
    private final Sites sites = new Sites();
    private final Sources.Source source = new Sources.Source();
    private final Flight flight = new Flight();
    private Catalog catalog = Catalog.EMPTY;
    private Set<String> placed = Set.of();
    private final LookCache<Rig> rigs;

    Emissions(LookCache<Rig> rigs) {
        this.rigs = rigs;
    }

    /** In order of name. */
    Collection<Sources> effects() {
        return effects.values();
    }

    void gather(Scene scene, @Nullable MatchView match, float fraction, View view) {
        read(scene.catalog());
        sites.update(scene.level(), catalog, placed);
        entities(view, match != null);
        if (match != null) {
            Footing footing = Footing.of(scene.level(), catalog);
            units(match, fraction, footing, view);
            projectiles(match, fraction, footing, view);
            aftermath(match, fraction, footing, view);
            cues(match, fraction, footing, view);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void read(Catalog next) {
        if (next == catalog) {
            return;
        }
        catalog = next;
        effects.clear();
        types.clear();
        for (TypeEntry entry : catalog.entries()) {
            if (entry.value() instanceof EffectType effect) {
                effects.put(entry.name(), new Sources(effect));
            }
        }
        for (TypeEntry entry : catalog.entries()) {
            if (entry.value() instanceof Placeable type
                    && !type.look().effects().isEmpty()) {
                float speed = type instanceof UnitType unit ? (float) unit.speed() : 0;
                types.put(
                        entry.name(),
                        new Outlets(outlets(type, false), outlets(type, true), type instanceof PropType, speed));
            }
        }
        placed = types.entrySet().stream()
                .filter(type -> type.getValue().lasting.stream()
                        .anyMatch(outlet -> outlet.emitter.when() == Emitter.When.ALWAYS))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private List<Outlet> outlets(Placeable type, boolean atDeath) {
        return type.look().effects().stream()
                .filter(emitter -> (emitter.when() == Emitter.When.DEATH) == atDeath)
                .flatMap(emitter ->
                        Stream.ofNullable(effects.get(emitter.effect())).map(sources -> new Outlet(emitter, sources)))
                .toList();
    }

    private void entities(View view, boolean propsOnly) {
        float reach = 0;
        float range = 0;
        for (String name : placed) {
            for (Outlet outlet : Objects.requireNonNull(types.get(name)).lasting) {
                Emitter at = outlet.emitter;
                reach = Math.max(reach, (float)
                        (outlet.sources.reach * at.scale() + Math.abs(at.x()) + Math.abs(at.y()) + Math.abs(at.z())));
                range = Math.max(range, outlet.sources.range(view) * (float) at.scale());
            }
        }
        source.velocity.zero();
        source.fall = 0;
        source.once = false;
        sites.near(view, reach, range).forEach(site -> {
            Entity entity = site.entity();
            Outlets type = Objects.requireNonNull(types.get(entity.type()));
            for (Outlet outlet : type.lasting) {
                if (outlet.emitter.when() == Emitter.When.ALWAYS && (type.prop || !propsOnly)) {
                    source.face(entity.facing());
                    source.floor = site.y() - (float) entity.lift();
                    source.seconds = clock(view, entity.id().value());
                    emit(
                            outlet,
                            entity.id().value(),
                            (float) entity.x(),
                            site.y(),
                            (float) entity.z(),
                            (float) entity.scale(),
                            view);
                }
            }
        });
    }

    private void units(MatchView match, float fraction, Footing footing, View view) {
        List<String> names = match.typeNames();
        var outlets = new Outlets[names.size()];
        var ranges = new float[names.size()];
        boolean any = false;
        for (int type = 0; type < outlets.length; type++) {
            Outlets found = types.get(names.get(type));
            if (found != null) {
                outlets[type] = found;
                for (Outlet outlet : found.lasting) {
                    ranges[type] = Math.max(ranges[type], outlet.sources.range(view) * (float) outlet.emitter.scale());
                    any = true;
                }
            }
        }
        MatchView.Units units = match.units;
        source.fall = 0;
        source.once = false;
        // The ground's height is slow to find, so what is too far even from the camera's own is dropped first.
        float above = Math.max(0, view.eye.y - (float) view.camera.y()) / 2;
        for (int row = 0; any && row < units.count; row++) {
            float range = ranges[units.type[row]] * units.scale[row];
            if (units.activity[row] == MatchView.Activity.DEAD
                    || !units.seen[row]
                    || Vector3f.lengthSquared(units.x[row] - view.eye.x, above, units.z[row] - view.eye.z)
                            >= range * range) {
                continue;
            }
            Outlets type = outlets[units.type[row]];
            boolean moving = units.activity[row] == MatchView.Activity.WALK;
            for (Outlet outlet : type.lasting) {
                Emitter.When when = outlet.emitter.when();
                if ((when == Emitter.When.MOVING && !moving)
                        || (when == Emitter.When.ALWAYS && units.built[row] < 1)
                        || !outlet.sources.hasRoom(view)
                        || (when == Emitter.When.DAMAGED && units.health[row] >= DAMAGED * units.built[row])) {
                    continue;
                }
                float x = units.x(row, fraction);
                float z = units.z(row, fraction);
                source.face(units.facing(row, fraction));
                // A crowd jostles its members from tick to tick, which would make a trail lash about.
                source.velocity.set(source.sin, 0, source.cos).mul(moving ? type.speed : 0);
                source.floor = (float) footing.heightAt(x, z);
                source.seconds = when == Emitter.When.MOVING
                        ? (units.activityTicks[row] + fraction) * TICK
                        : clock(view, units.id[row]);
                emit(outlet, units.id[row], x, units.foot(row, source.floor), z, units.scale[row], view);
            }
        }
    }

    private void projectiles(MatchView match, float fraction, Footing footing, View view) {
        MatchView.Projectiles shots = match.projectiles;
        var weapons = new WeaponType[match.typeNames().size()];
        source.once = false;
        source.scale = 1;
        source.face(0);
        for (int row = 0; row < shots.count; row++) {
            int type = shots.type[row];
            if (weapons[type] == null) {
                weapons[type] = Flight.weaponOf(catalog, match.typeNames().get(type))
                        .orElseGet(() -> Schema.of(WeaponType.class).bind(Fields.EMPTY));
            }
            WeaponType.Shot shot = weapons[type].shot();
            flight.of(
                    shots,
                    row,
                    fraction,
                    footing,
                    shot.arc(),
                    rigs.get(match.typeNames().get(type)).muzzle);
            Vector3f heading = flight.heading;
            source.place.set(flight.place);
            if (shot.projectile().isEmpty() && view.seen.testSphere(flight.place, 1)) {
                source.put(arrows, flight.place.y, heading.x, heading.y, heading.z, 1);
            }
            Sources trail = effects.get(shot.trail());
            float speed = (float) weapons[type].projectileSpeed();
            if (trail != null && speed > 0) {
                source.velocity.set(heading).mul(speed / Vector2f.length(heading.x, heading.z));
                source.fall = flight.bend * speed * speed;
                source.floor = (float) footing.heightAt(flight.place.x, flight.place.z);
                source.seconds = flight.flown / speed;
                source.seed = seed(spot(shots.fromX[row], shots.fromZ[row]));
                trail.add(source, view);
            }
        }
    }

    private void aftermath(MatchView match, float fraction, Footing footing, View view) {
        source.velocity.zero();
        source.fall = 0;
        source.once = true;
        for (int type = 0; type < match.typeNames().size(); type++) {
            String name = match.typeNames().get(type);
            Aftermath.Events hits = match.aftermath.hits(type);
            Sources impact = hits.count() == 0
                    ? null
                    : Flight.weaponOf(catalog, name)
                            .map(weapon -> effects.get(weapon.shot().impact()))
                            .orElse(null);
            if (impact != null) {
                var outlet = new Outlet(new Emitter("", 0, Flight.CHEST, 0, Emitter.When.DEATH, 1), impact);
                setOff(outlet, hits, match.fog, match.tick() + fraction, footing, view);
            }
            Outlets outlets = types.get(name);
            for (Outlet outlet : outlets == null ? List.<Outlet>of() : outlets.atDeath) {
                setOff(outlet, match.aftermath.deaths(type), match.fog, match.tick() + fraction, footing, view);
            }
        }
    }

    private void cues(MatchView match, float fraction, Footing footing, View view) {
        source.face(0);
        source.scale = 1;
        for (Cue cue : match.cues()) {
            Sources effect = cue.kind() == Cue.Kind.EFFECT ? effects.get(cue.text()) : null;
            source.seconds = (match.tick() - cue.tick() + fraction) * TICK;
            if (effect != null && source.seconds < effect.lasts && !match.fog.hides(cue.x(), cue.z())) {
                source.floor = (float) footing.heightAt(cue.x(), cue.z());
                source.place.set(cue.x(), source.floor, cue.z());
                // Not by its serial, which differs when a tick is played again.
                source.seed = seed(spot(cue.x(), cue.z()) + cue.tick());
                effect.add(source, view);
            }
        }
    }

    private void setOff(Outlet outlet, Aftermath.Events events, Fog fog, float now, Footing footing, View view) {
        for (int i = events.count() - 1; i >= 0; i--) {
            source.seconds = (now - events.tick(i)) * TICK;
            if (source.seconds >= outlet.sources.lasts) {
                return;
            }
            float x = events.x(i);
            float z = events.z(i);
            if (fog.hides(x, z)) {
                continue;
            }
            source.face(events.facing(i));
            source.floor = (float) footing.heightAt(x, z);
            emit(outlet, spot(x, z) + events.tick(i), x, MatchView.above(events.y(i), source.floor), z, 1, view);
        }
    }

    /** From something that stands at a point and faces as {@code source} does. */
    private void emit(Outlet outlet, long id, float x, float y, float z, float scale, View view) {
        Emitter at = outlet.emitter;
        source.place.set(
                x + scale * (at.x() * source.cos + at.z() * source.sin),
                y + scale * at.y(),
                z + scale * (at.z() * source.cos - at.x() * source.sin));
        source.scale = scale * (float) at.scale();
        source.seed = seed(id + spot((float) (at.x() + 3 * at.y()), (float) at.z()));
        outlet.sources.add(source, view);
    }

    private static float clock(View view, long id) {
        return (float) view.seconds + HEAD_START + seed(id) % 1024 / 128f;
    }

    private static long spot(float x, float z) {
        return 31L * Float.floatToIntBits(x) + Float.floatToIntBits(z);
    }

    private static int seed(long id) {
        return (int) ((id * 0x9E3779B97F4A7C15L) >>> 48);
    }
}
