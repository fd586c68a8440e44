package dev.sandtable.render;

import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Look;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.Role;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.gfx.Compute;
import dev.sandtable.gfx.Gfx;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.match.MatchView;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A match's units and buildings on the GPU. Their columns go up once a tick, and {@code pose.comp} makes instances of
 * them for each frame.
 */
final class Armies {
    private static final Program POSE = Program.compute("pose.comp");
    private static final Look.Stage[] STAGES = Look.Stage.values();
    /** A type has a troop for each stage, and one for those that are still falling. */
    private static final int TROOPS = STAGES.length + 1;

    private static final int FALLING = STAGES.length;
    private static final int COLUMNS = 22;
    private static final int OWNERS = 16;
    private static final int ENTRY_BYTES = 32;

    /** With less of its health than this, it looks damaged. */
    private static final float DAMAGED = 0.5f;
    /** How long the dead stay in a match. */
    private static final float CORPSE_SECONDS = 10;

    private static final float RUBBLE_SECONDS = 3;

    /**
     * What a frame needs of a type.
     *
     * @param fallTicks the length of its death clip
     * @param scars whether it has a damaged look
     */
    private record Breed(String name, boolean building, float windUp, float ring, int fallTicks, boolean scars) {}

    private final Gfx gfx;
    private final Programs programs;
    private final LookCache<Rig> rigs;
    private final Footholds footholds;
    private final GrowingBuffer columns;
    private final GrowingBuffer looks;
    private final GrowingBuffer posed;
    private final GrowingBuffer heads;
    private final Bytes bytes = new Bytes();
    private @Nullable Breed[] breeds = {};
    private List<String> names = List.of();
    private Assets assets = Assets.EMPTY;
    private long serial;

    // For each row.
    private long[] ids = {};
    private int[] slots = {};
    private int[] troops = {};
    private int[] states = {};
    private int[] reels = {};
    private int count;

    // For each troop.
    private int[] counts = {};
    private int[] firsts = {};

    private Bounds box = Bounds.ORIGIN;
    private float leastScale;

    Armies(Gfx gfx, Programs programs, LookCache<Rig> rigs) {
        this.gfx = gfx;
        this.programs = programs;
        this.rigs = rigs;
        footholds = new Footholds(gfx);
        columns = new GrowingBuffer(gfx, "unit columns");
        looks = new GrowingBuffer(gfx, "unit looks");
        posed = new GrowingBuffer(gfx, "units");
        heads = new GrowingBuffer(gfx, "unit heads");
    }

    /** Comes outside any pass. */
    @SuppressWarnings("ReferenceEquality")
    Herd pose(Scene scene, MatchView match, float fraction, Impostors impostors) {
        if (footholds.update(scene) || scene.assets() != assets || match.typeNames() != names) {
            assets = scene.assets();
            names = match.typeNames();
            breeds = new Breed[names.size()];
            serial = 0;
        }
        if (match.serial() != serial) {
            serial = match.serial();
            sort(scene.catalog(), match);
            if (count > 0) {
                writeColumns(match.units);
                writeLooks(scene.level());
            }
        }
        List<Herd.Group> groups = new ArrayList<>();
        for (int troop = 0; troop < counts.length; troop++) {
            if (counts[troop] > 0) {
                groups.add(group(troop, impostors));
            }
        }
        if (count > 0) {
            List<Gfx.Buffer> storage = List.of(
                    columns.buffer(),
                    looks.buffer(),
                    footholds.buffer(),
                    posed.holding(count * Instances.STRIDE),
                    heads.holding(count * 8 * Float.BYTES));
            try (Compute compute = gfx.compute()) {
                for (int i = 0; i < storage.size(); i++) {
                    compute.storage(Gfx.STORAGE + i, storage.get(i));
                }
                compute.constants(
                        new float[] {(float) count, fraction, (float) footholds.chunksAcross(), (float) match.tick()});
                compute.pipeline(programs.compute(POSE));
                compute.dispatch(Math.ceilDiv(count, 64), 1, 1);
            }
        }
        return new Herd(posed.buffer(), groups);
    }

    /** Of the units as they were last posed, those with these ids. */
    Herd only(Set<Long> wanted) {
        Map<Integer, IntStream.Builder> byTroop = new TreeMap<>();
        for (int row = 0; row < count; row++) {
            if (wanted.contains(ids[row])) {
                byTroop.computeIfAbsent(troops[row], _ -> IntStream.builder()).add(slots[row]);
            }
        }
        List<Herd.Group> groups = new ArrayList<>();
        byTroop.forEach((troop, found) ->
                groups.add(group(troop, null).only(found.build().toArray())));
        return new Herd(posed.buffer(), groups);
    }

    /** See {@link Crowd#heads}. */
    Gfx.Buffer heads() {
        return heads.buffer();
    }

    /** Gives each row its troop, and a slot beside the rest of that troop. */
    private void sort(Catalog catalog, MatchView match) {
        MatchView.Units units = match.units;
        count = units.count;
        if (count > ids.length) {
            ids = new long[units.id.length];
            slots = new int[ids.length];
            troops = new int[ids.length];
            states = new int[ids.length];
            reels = new int[ids.length];
        }
        System.arraycopy(units.id, 0, ids, 0, count);
        counts = new int[names.size() * TROOPS];

        var repertoires = new Repertoire[counts.length];
        leastScale = Float.MAX_VALUE;
        float ceiling = MatchView.GROUNDED;
        for (int row = 0; row < count; row++) {
            int type = units.type[row];
            Breed breed = breeds[type];
            if (breed == null) {
                breed = breed(catalog, names.get(type));
                breeds[type] = breed;
            }
            troops[row] = type * TROOPS + stage(breed, units, row);
            slots[row] = counts[troops[row]]++;
            states[row] = Instances.phase(ids[row]) << 10
                    | units.player[row] << 6
                    | units.before[row].ordinal() << 3
                    | units.activity[row].ordinal();
            if (slots[row] == 0) {
                repertoires[troops[row]] = rigOf(troops[row]).repertoire;
            }
            Repertoire repertoire = repertoires[troops[row]];
            int earlier = match.tick() - units.activityTicks[row] - units.beforeTicks[row];
            reels[row] = repertoire.choose(Role.IDLE, ids[row], 0) << 16
                    | repertoire.choose(Repertoire.roleOf(units.before[row]), ids[row], earlier) << 8
                    | repertoire.choose(match, row);
            footholds.cover(units.x[row], units.z[row]);
            leastScale = Math.min(leastScale, units.scale[row]);
            ceiling = Math.max(ceiling, units.y[row]);
        }
        Bounds land = footholds.covered();
        box = new Bounds(
                land.minX(), land.minY(), land.minZ(), land.maxX(), Math.max(land.maxY(), ceiling), land.maxZ());
        firsts = new int[counts.length];
        for (int troop = 1; troop < counts.length; troop++) {
            firsts[troop] = firsts[troop - 1] + counts[troop - 1];
        }
        for (int row = 0; row < count; row++) {
            slots[row] += firsts[troops[row]];
        }
    }

    private static int stage(Breed breed, MatchView.Units units, int row) {
        if (units.activity[row] == MatchView.Activity.DEAD) {
            return units.activityTicks[row] < breed.fallTicks
                    ? FALLING
                    : (breed.building ? Look.Stage.RUBBLE : Look.Stage.CORPSE).ordinal();
        }
        if (units.built[row] < 1) {
            return Look.Stage.CONSTRUCTION.ordinal();
        }
        return (breed.scars && units.health[row] < DAMAGED ? Look.Stage.DAMAGED : Look.Stage.WHOLE).ordinal();
    }

    private Breed breed(Catalog catalog, String name) {
        Placeable type = catalog.find(name, Placeable.class).orElse(null);
        String weapon = switch (type) {
            case UnitType unit -> unit.weapon();
            case BuildingType building -> building.weapon();
            case null, default -> "";
        };
        double fall = rigs.get(name).repertoire.of(Role.DEATH).stream()
                .mapToDouble(Repertoire.Reel::seconds)
                .max()
                .orElse(0);
        return new Breed(
                name,
                type instanceof BuildingType,
                catalog.find(weapon, WeaponType.class)
                        .map(WeaponType::windUp)
                        .orElse(0.0)
                        .floatValue(),
                type instanceof UnitType unit ? Instances.ringRadius(unit) : 0,
                (int) Math.round(fall * MatchView.TICKS_PER_SECOND),
                type instanceof BuildingType
                        || (type != null && !type.look().damaged().equals(Look.Variant.NONE)));
    }

    private Breed breedOf(int troop) {
        return Objects.requireNonNull(breeds[troop / TROOPS]);
    }

    private Rig rigOf(int troop) {
        return rigs.get(breedOf(troop).name, troop % TROOPS == FALLING ? Look.Stage.WHOLE : STAGES[troop % TROOPS]);
    }

    private static boolean isDead(int troop) {
        int stage = troop % TROOPS;
        return stage == FALLING || STAGES[stage] == Look.Stage.RUBBLE || STAGES[stage] == Look.Stage.CORPSE;
    }

    private Herd.Group group(int troop, @Nullable Impostors impostors) {
        Rig rig = rigOf(troop);
        var starts = new int[Math.ceilDiv(counts[troop], Herd.RUN)];
        Arrays.setAll(starts, run -> firsts[troop] + run * Herd.RUN);
        // An impostor is always finished.
        Impostor impostor = impostors == null || troop % TROOPS == Look.Stage.CONSTRUCTION.ordinal()
                ? null
                : impostors.of(new Impostor.Subject(rig, true, true), counts[troop], box, leastScale);
        return new Herd.Group(
                rig,
                starts,
                Herd.RUN,
                counts[troop],
                Double.NaN,
                isDead(troop) ? 0 : breedOf(troop).ring,
                false,
                impostor);
    }

    /** In the order of {@code pose.comp}. */
    private void writeColumns(MatchView.Units units) {
        ByteBuffer out = bytes.room(COLUMNS * count * Integer.BYTES);
        IntBuffer words = out.asIntBuffer();
        for (int[] column : List.of(slots, troops, states, units.activityTicks, units.beforeTicks, units.attackTicks)) {
            words.put(column, 0, count);
        }
        FloatBuffer numbers = out.asFloatBuffer().position(words.position());
        for (float[] column : List.of(
                units.x,
                units.lastX,
                units.z,
                units.lastZ,
                units.facing,
                units.lastFacing,
                units.aim,
                units.lastAim,
                units.scale,
                units.lift,
                units.health,
                units.radius,
                units.walked,
                units.built,
                units.y)) {
            numbers.put(column, 0, count);
        }
        words.position(numbers.position()).put(reels, 0, count);
        out.position(COLUMNS * count * Integer.BYTES);
        columns.write(0, out.flip());
        out.clear();
    }

    private void writeLooks(Level level) {
        for (int player = 0; player < OWNERS; player++) {
            bytes.room(Integer.BYTES).putInt(player <= Player.HOSTILE ? Instances.owner(level, player) : 0);
        }
        int firstReel = counts.length;
        for (int troop = 0; troop < counts.length; troop++) {
            ByteBuffer out = bytes.room(ENTRY_BYTES);
            int end = out.position() + ENTRY_BYTES;
            if (counts[troop] > 0) {
                writeMoves(troop, out).putFloat((float) firstReel);
                firstReel += rigOf(troop).repertoire.reels.size();
            }
            out.position(end);
        }
        for (int troop = 0; troop < counts.length; troop++) {
            if (counts[troop] > 0) {
                writeReels(rigOf(troop));
            }
        }
        looks.write(0, bytes.room(0).flip());
        bytes.room(0).clear();
    }

    private void writeReels(Rig rig) {
        for (int i = 0; i < rig.strides.length; i++) {
            Repertoire.Reel reel = rig.repertoire.reels.get(i);
            Poses.Span span = rig.poses == null ? new Poses.Span(0, 1, 1) : rig.poses.spans.get(i);
            bytes.room(ENTRY_BYTES)
                    .putFloat((float) span.first())
                    .putFloat((float) span.rows())
                    .putFloat(span.seconds())
                    .putFloat(reel.blow())
                    .putFloat(rig.strides[i])
                    .putFloat(reel.loops() ? 1 : 0)
                    .putLong(0);
        }
    }

    private ByteBuffer writeMoves(int troop, ByteBuffer out) {
        Breed breed = breedOf(troop);
        Rig rig = rigOf(troop);
        // What falls or leaves remains lies until its last moments; anything else goes down at once.
        boolean lies = breed.fallTicks > 0 || !rig.equals(rigs.get(breed.name));
        float sinking = breed.building ? 0.8f : 1.5f;
        return out.putFloat(breed.windUp)
                .putFloat(rig.bounds.maxY())
                .putFloat(lies ? (breed.building ? RUBBLE_SECONDS : CORPSE_SECONDS) - sinking : 0)
                .putFloat(sinking)
                .putFloat(rig.bounds.maxY() * (rig.repertoire.of(Role.DEATH).isEmpty() ? 1.1f : 0.6f));
    }
}
