package dev.sandtable.api;

/** A file under {@code data/}. Its components are the tables under {@code [game]}, and the rules cannot change them. */
public interface Type extends Holder {
    String name();
    /** False if no file has this name. Such a type has no components, and nothing can be made of it. */
    boolean exists();
    /** What players call it. */
    String title();

    String description();

    boolean isUnit();

    boolean isBuilding();
    /** 0 unless it is a unit or building. */
    double stat(Stat stat);
    /** The ground that it takes up, from side to side and from front to back. */
    Vec size();
    /** What its weapon's damage is multiplied by against another type's armour; 0 if it cannot hit that type. */
    double factorAgainst(Type other);
}
