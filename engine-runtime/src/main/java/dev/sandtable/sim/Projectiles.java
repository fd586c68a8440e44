package dev.sandtable.sim;

/** Shots in flight, each of which follows its target. Outside this package, only read them. */
public final class Projectiles extends Table {
    public final int[] player = column("player");
    public final int[] x = column("x");
    public final int[] z = column("z");
    public final int[] lastX = column("lastX");
    public final int[] lastZ = column("lastZ");
    public final int[] fromX = column("fromX");
    public final int[] fromZ = column("fromZ");
    public final int[] toX = column("toX");
    public final int[] toZ = column("toZ");
    final int[] speed = column("speed");
    final int[] damage = column("damage");
    final int[] shooter = column("shooter");
    final int[] target = column("target");

    Projectiles(int capacity) {
        super("projectiles", capacity);
    }
}
