package dev.sandtable.table;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.Declared;
import dev.sandtable.code.GameModule;
import dev.sandtable.code.Shape;
import dev.sandtable.core.schema.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A list of unit types among a building's game components. The engine has no economy, so this is all that it knows of training.
 *
 * @param units at least one
 */
public record Roster(TypeEntry building, String component, Shape.Member field, List<String> units) {
    /** In order of the buildings' names. */
    public static List<Roster> all(Catalog catalog, GameModule module) {
        var rosters = new ArrayList<Roster>();
        List<String> unitTypes = catalog.names(Kind.UNIT::equals);
        for (String name : catalog.names(Kind.BUILDING::equals)) {
            TypeEntry building = catalog.entry(name).orElseThrow();
            for (Declared component : module.components().values()) {
                for (Shape.Member field : component.shape().members()) {
                    if (field.shape().kind() == Shape.Kind.LIST
                            && field.shape().item().kind() == Shape.Kind.TYPE
                            && building.components().get(List.of(component.name(), field.name()))
                                    instanceof List<?> listed) {
                        List<String> units = listed.stream()
                                .map(unit -> catalog.current(unit.toString()))
                                .toList();
                        if (!units.isEmpty() && unitTypes.containsAll(units)) {
                            rosters.add(new Roster(building, component.name(), field, units));
                        }
                    }
                }
            }
        }
        return rosters;
    }

    /** With a unit at the list's end. If it lacks the component that the list demands, it takes that of the list's first. */
    public Catalog with(TypeEntry unit, Catalog catalog) {
        Catalog next = catalog;
        if (field.having().stream().allMatch(name -> unit.components().get(name) == null)) {
            Fields pattern = catalog.entry(units.getFirst()).orElseThrow().components();
            Fields demanded = Fields.EMPTY;
            for (String name : field.having()) {
                demanded = demanded.with(name, pattern.get(name));
            }
            next = demanded.isEmpty() ? next : withComponents(next, unit, demanded);
        }
        List<String> longer =
                Stream.concat(units.stream(), Stream.of(unit.name())).distinct().toList();
        return withComponents(next, building, Fields.of(component, Fields.of(field.name(), longer)));
    }

    private static Catalog withComponents(Catalog catalog, TypeEntry type, Fields components) {
        return TypeChange.applied(catalog, type.name(), type.own(), Fields.of(TypeEntry.GAME, components));
    }
}
