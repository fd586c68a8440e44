package dev.sandtable.sim;

/**
 * The pass in which units choose a target, a way and a step. It writes only the rows that it is given, and of other
 * rows reads only what it does not write. One instance serves one thread.
 */
final class Thinking {
    private final World world;
    private final Units units;
    private final Targeting targeting;
    private final Avoidance avoidance;

    Thinking(World world) {
        this.world = world;
        units = world.units;
        targeting = new Targeting(world);
        avoidance = new Avoidance(world);
    }

    /** {@code from} starts a block. */
    void run(int from, int to) {
        for (int block = from; block < to; block += World.BLOCK) {
            int least = world.isDue(block, World.WATCH_TICKS)
                    ? Units.SELDOM
                    : world.isLooking(block)
                            ? Units.LATER
                            : world.isDue(block, World.THINK_TICKS) ? Units.SOON : Units.NOW;
            for (int row = block, end = Math.min(block + World.BLOCK, to); row < end; row++) {
                if (units.alert[row] >= least) {
                    think(row);
                }
            }
        }
    }

    private void think(int row) {
        if (units.alert[row] == Units.SELDOM
                && units.stance[row] == Units.FIGHTING
                && !world.isDue(row, World.RETHINK_TICKS)
                && world.livingRow(units.target[row]) >= 0) {
            units.stepX[row] = 0;
            units.stepZ[row] = 0;
            return;
        }
        Stats stats = world.stats(row);
        int target = targeting.update(row, stats);
        Planning.plan(world, row, stats, target);
        target = target >= 0 && units.target[row] == units.handle[target] ? target : world.livingRow(units.target[row]);
        units.alert[row] = units.stance[row] == Units.FIGHTING ? Units.SELDOM : Units.LATER;
        Steering.aim(world, row, target);
        if (!stats.building()) {
            avoidance.chooseStep(row, stats, target);
        }
        units.traits[row] = Traits.of(world, row, stats);
    }
}
