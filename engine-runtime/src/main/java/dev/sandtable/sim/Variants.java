package dev.sandtable.sim;

import dev.sandtable.core.Fixed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The types with bonuses that units have had. Units that have the same share one, so a pass reads a unit's {@link Stats} by a
 * single number: a type's own, or after the last type a row of this table.
 */
final class Variants extends Table {
    private static final int MOST = 1 << 14;
    private static final int MOST_POINTS = 1_000_000;
    private static final int FURTHEST = 64 * Fixed.ONE;
    private static final int SHORTEST_COOLDOWN = 3;

    final int[] type = column("type");
    private final int[] health = column("health");
    private final int[] armour = column("armour");
    private final int[] speed = column("speed");
    private final int[] sight = column("sight");
    private final int[] damage = column("damage");
    private final int[] range = column("range");
    private final int[] cooldown = column("cooldown");
    private final int[] unarmed = column("unarmed");
    /** The same columns, in the order of {@link Bonus}. */
    private final int[][] bonuses = {health, armour, speed, sight, damage, range, cooldown, unarmed};

    private final List<Stats> types;
    private final Map<List<Integer>, Integer> numbers = new HashMap<>();

    Stats[] stats;
    /** See {@link Sight#eye}. */
    long[] eyes;

    Variants(List<Stats> types) {
        super("variants", MOST);
        this.types = types;
        stats = types.toArray(Stats[]::new);
        eyes = types.stream().mapToLong(Sight::eye).toArray();
    }

    /** After the rows have been replaced. */
    void recount() {
        numbers.clear();
        for (int row = 0; row < count; row++) {
            derive(row);
        }
    }

    /** The variant that differs from another in one bonus. */
    int with(int variant, Bonus bonus, int value) {
        int row = variant - types.size();
        if (value == (row < 0 ? 0 : bonuses[bonus.ordinal()][row])) {
            return variant;
        }
        var key = new ArrayList<>(row < 0 ? Collections.nCopies(bonuses.length + 1, 0) : key(row));
        int base = row < 0 ? variant : type[row];
        key.set(bonuses.length, base);
        key.set(bonus.ordinal(), value);
        if (key.subList(0, bonuses.length).stream().allMatch(each -> each == 0)) {
            return base;
        }
        if (numbers.get(key) instanceof Integer known) {
            return known;
        }
        if (isFull()) {
            throw new IllegalStateException("a match can have only " + MOST + " different sets of bonuses; round them");
        }
        row = addRow();
        type[row] = base;
        for (int i = 0; i < bonuses.length; i++) {
            bonuses[i][row] = key.get(i);
        }
        derive(row);
        return types.size() + row;
    }

    private List<Integer> key(int row) {
        return IntStream.rangeClosed(0, bonuses.length)
                .mapToObj(i -> i < bonuses.length ? bonuses[i][row] : type[row])
                .toList();
    }

    private void derive(int row) {
        int variant = types.size() + row;
        if (variant >= stats.length) {
            stats = Arrays.copyOf(stats, 2 * variant);
            eyes = Arrays.copyOf(eyes, 2 * variant);
        }
        Stats base = types.get(type[row]);
        stats[variant] = new Stats(
                base.name(),
                base.building(),
                base.travel(),
                plus(base.health(), Bonus.HEALTH, row, 1, MOST_POINTS),
                base.mobile() ? plus(base.speed(), Bonus.SPEED, row, 1, Fixed.HALF) : 0,
                base.radius(),
                base.size(),
                plus(base.sight(), Bonus.SIGHT, row, 0, FURTHEST),
                base.armourGroup(),
                plus(base.armour(), Bonus.ARMOUR, row, -MOST_POINTS, MOST_POINTS),
                base.site(),
                base.armed() && unarmed[row] == 0 ? weapon(base.weapon(), row) : Stats.Weapon.NONE);
        eyes[variant] = Sight.eye(stats[variant]);
        numbers.put(key(row), variant);
    }

    private Stats.Weapon weapon(Stats.Weapon base, int row) {
        int cooldown = plus(base.cooldownTicks(), Bonus.COOLDOWN, row, SHORTEST_COOLDOWN, 60 * Sim.TICKS_PER_SECOND);
        return new Stats.Weapon(
                plus(base.damage(), Bonus.DAMAGE, row, 0, MOST_POINTS),
                plus(base.range(), Bonus.RANGE, row, Fixed.of(Roster.SHORTEST_RANGE), FURTHEST),
                cooldown,
                Fixed.scale(base.windUpTicks(), cooldown, base.cooldownTicks()),
                base.projectileSpeed(),
                base.hitsSurface(),
                base.hitsAir(),
                base.splash(),
                base.friendlyFire(),
                base.highGround(),
                base.percents());
    }

    private int plus(int base, Bonus bonus, int row, int least, int most) {
        return Math.clamp((long) base + bonuses[bonus.ordinal()][row], least, most);
    }
}
