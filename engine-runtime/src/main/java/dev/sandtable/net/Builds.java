package dev.sandtable.net;

import dev.sandtable.api.Api;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.LevelFile;
import dev.sandtable.net.wire.Build;
import dev.sandtable.sim.Sim;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Tells games apart by all that can change a match, and by nothing else. */
public final class Builds {
    /** A type of another kind is art, unless it carries the game's components. */
    private static final Set<Kind> PLAYED = EnumSet.of(Kind.UNIT, Kind.BUILDING, Kind.PROP, Kind.WEAPON, Kind.DATA);

    private Builds() {}

    /** Equal in the editor and in every package of one project. The catalog is the game's, without a level's overrides. */
    public static Build of(Catalog catalog, GameModule module) {
        return new Build(
                "rules " + Sim.RULES_VERSION + ", API " + Api.VERSION + ", levels " + LevelFile.VERSIONS.current(),
                Hash.of(catalog.entries().stream()
                                .filter(type -> PLAYED.contains(type.kind())
                                        || !type.components().isEmpty())
                                .map(type -> canonical(withoutArt(type)))
                                .collect(Collectors.joining("\n")))
                        .hex(),
                module.compiled().fingerprint());
    }

    private static Fields withoutArt(TypeEntry type) {
        Fields values = PLAYED.contains(type.kind()) ? Schema.full(type.value()) : Fields.EMPTY;
        return values.with("look", null)
                .with("shot", null)
                .with("name", type.name())
                .with("kind", type.kind())
                .with("title", type.title())
                .with("description", type.description())
                .with(TypeEntry.FORMERLY, type.formerNames())
                .with(TypeEntry.GAME, type.components());
    }

    /** The same whatever order a file gives its fields in, and whether it writes 2 or 2.0. */
    private static String canonical(Object value) {
        return switch (value) {
            case Fields fields ->
                new TreeMap<>(fields.asMap())
                        .entrySet().stream()
                                .map(field -> Json.write(field.getKey()) + ":" + canonical(field.getValue()))
                                .collect(Collectors.joining(",", "{", "}"));
            case List<?> list -> list.stream().map(Builds::canonical).collect(Collectors.joining(",", "[", "]"));
            case Double number when number == Math.rint(number) -> Long.toString(number.longValue());
            default -> Json.write(value);
        };
    }
}
