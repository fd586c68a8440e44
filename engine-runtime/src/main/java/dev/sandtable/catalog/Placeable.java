package dev.sandtable.catalog;

/** A type that a level can hold entities of. */
public sealed interface Placeable permits UnitType, BuildingType, PropType {
    Look look();
}
