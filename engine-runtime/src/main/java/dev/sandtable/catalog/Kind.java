package dev.sandtable.catalog;

import dev.sandtable.core.schema.Schema;
import java.util.Locale;

/** The kinds of type, each with the record that its fields bind to. */
public enum Kind {
    UNIT(UnitType.class),
    BUILDING(BuildingType.class),
    PROP(PropType.class),
    WEAPON(WeaponType.class),
    GROUND(GroundType.class),
    PREFAB(PrefabType.class),
    EFFECT(EffectType.class),
    SOUND(SoundType.class),
    SKIN(SkinType.class),
    DATA(DataType.class);

    private final Class<? extends Record> record;

    Kind(Class<? extends Record> record) {
        this.record = record;
    }

    public Schema<?> schema() {
        return Schema.of(record);
    }

    public boolean placeable() {
        return Placeable.class.isAssignableFrom(record);
    }

    /** As files and verbs spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
