package dev.sandtable.sim;

/** Hears of what happens during a tick, and can change nothing. Types are the scenario's; places are {@code Fixed} metres. */
public interface Witness {
    Witness NONE = new Witness() {
        @Override
        public void hit(int tick, int attackerType, int x, int z) {}

        @Override
        public void died(int tick, int type, int x, int z, int facing) {}
    };

    /** A blow or a shot has landed, on its target or where that was. */
    void hit(int tick, int attackerType, int x, int z);

    void died(int tick, int type, int x, int z, int facing);
}
