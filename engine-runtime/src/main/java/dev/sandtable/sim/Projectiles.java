package dev.sandtable.sim;

/** Shots in flight. One follows its target, unless it splashes. Outside this package, only read them. */
public final class Projectiles extends Table {
    /** The shooter's, as is {@code player}. */
    public final int[] type = column("type");

    public final int[] player = column("player");
    public final int[] x = column("x");
    public final int[] z = column("z");
    public final int[] lastX = column("lastX");
    public final int[] lastZ = column("lastZ");
    public final int[] fromX = column("fromX");
    public final int[] fromZ = column("fromZ");
    public final int[] toX = column("toX");
    public final int[] toZ = column("toZ");
    final int[] variant = column("variant");
    final int[] shooter = column("shooter");
    final int[] target = column("target");

    Projectiles(int capacity) {
        super("projectiles", capacity);
    }
}
