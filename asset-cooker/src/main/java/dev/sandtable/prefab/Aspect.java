package dev.sandtable.prefab;

import dev.sandtable.level.Entity;
import dev.sandtable.level.Point;
import dev.sandtable.level.PrefabLink;
import java.util.List;
import java.util.Locale;

/** What a member of an instance can override. Its owner is always its own. */
public enum Aspect {
    TYPE,
    NAME,
    POSITION,
    FACING,
    SCALE,
    LIFT,
    TILT;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The entity's fields that it covers. */
    public List<String> fields() {
        return switch (this) {
            case POSITION -> List.of("x", "z");
            case TILT -> List.of("pitch", "roll");
            default -> List.of(word());
        };
    }

    Object of(PrefabLink.Part part) {
        return switch (this) {
            case TYPE -> part.type();
            case NAME -> part.name();
            case POSITION -> new Point(part.x(), part.z());
            case FACING -> part.facing();
            case SCALE -> part.scale();
            case LIFT -> part.lift();
            case TILT -> List.of(part.pitch(), part.roll());
        };
    }

    Entity copy(Entity from, Entity to) {
        return switch (this) {
            case TYPE -> to.ofType(from.type());
            case NAME -> to.named(from.name());
            case POSITION -> to.movedTo(from.x(), from.z());
            case FACING -> to.turnedTo(from.facing());
            case SCALE -> to.scaledTo(from.scale());
            case LIFT -> to.liftedTo(from.lift());
            case TILT -> to.tiltedTo(from.pitch(), from.roll());
        };
    }
}
