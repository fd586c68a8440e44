package dev.sandtable.ship;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Level;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The art that some levels and a game's code can come to show, each with the shortest way to it. */
final class Reach {
    private final Catalog catalog;
    private final List<Catalog> variants;
    private final Map<String, List<String>> types = new LinkedHashMap<>();
    private final Deque<String> waiting = new ArrayDeque<>();
    private final Map<AssetKey, List<String>> art = new LinkedHashMap<>();

    Reach(Catalog catalog, Map<String, Level> levels, List<CodeNames> code) {
        this.catalog = catalog;
        variants = Stream.concat(Stream.of(catalog), levels.values().stream().map(catalog::on))
                .distinct()
                .toList();
        levels.forEach(this::fromLevel);
        catalog.names(Kind.SKIN::equals).forEach(skin -> reach(skin, List.of("the engine")));
        follow();
        // What the code names outright explains more than what it might name.
        code.forEach(this::namedByCode);
        follow();
        code.forEach(this::openToCode);
        follow();
    }

    Map<AssetKey, List<String>> art() {
        return art;
    }

    boolean hasType(String name) {
        return types.containsKey(name);
    }

    static List<String> then(List<String> way, String step) {
        return Stream.concat(way.stream(), Stream.of(step)).toList();
    }

    private void fromLevel(String name, Level level) {
        List<String> way = List.of("level " + name);
        level.entities().forEach(entity -> reach(entity.type(), way));
        level.terrain().grounds().forEach(ground -> reach(ground, way));
        level.mission().texts().forEach(text -> reach(text, way));
        level.entities().forEach(entity -> reachAll(entity.rest(), way));
        reachAll(
                Schema.plain(
                        List.of(level.terrain().rules(), level.terrain().splines(), level.players(), level.settings())),
                way);
        AssetFiles.keysOf(level, Catalog.EMPTY).forEach(key -> art.putIfAbsent(key, way));
    }

    private void namedByCode(CodeNames code) {
        List<String> way = List.of(code.file());
        code.types().stream()
                .filter(name -> !name.equals(CodeNames.Name.ANY))
                .forEach(name -> knownNames().filter(name.matcher()).forEach(type -> reach(type, way)));
        for (String text : code.defaults()) {
            Stream.of(text.split("\"", -1)).forEach(part -> reach(part, way));
        }
    }

    private void openToCode(CodeNames code) {
        if (code.listsTypes()) {
            variants.stream()
                    .flatMap(variant -> variant.entries().stream())
                    .filter(type -> !type.components().isEmpty())
                    .forEach(type -> reach(type.name(), List.of(code.file() + ", which lists types by component")));
        }
        if (code.types().contains(CodeNames.Name.ANY)) {
            knownNames().forEach(type -> reach(type, List.of(code.file() + ", which could ask for any type")));
        }
    }

    private Stream<String> knownNames() {
        return catalog.entries().stream()
                .flatMap(type -> Stream.concat(Stream.of(type.name()), type.formerNames().stream()));
    }

    private void follow() {
        while (!waiting.isEmpty()) {
            String name = waiting.removeFirst();
            List<String> way = Objects.requireNonNull(types.get(name));
            variants.stream()
                    .flatMap(variant -> variant.entry(name).stream())
                    .distinct()
                    .forEach(type -> {
                        AssetFiles.keysOf(Catalog.of(List.of(type))).forEach(key -> art.putIfAbsent(key, way));
                        reachAll(List.of(Schema.full(type.value()), type.components()), way);
                    });
        }
    }

    /** Any text that is a type's name counts, which keeps too much rather than too little. */
    private void reachAll(Object value, List<String> way) {
        switch (value) {
            case String text -> reach(text, way);
            case List<?> items -> items.forEach(item -> reachAll(item, way));
            case Fields fields -> fields.asMap().values().forEach(inner -> reachAll(inner, way));
            default -> {}
        }
    }

    private void reach(String name, List<String> way) {
        if (catalog.entry(name).orElse(null) instanceof TypeEntry type
                && !type.isTemplate()
                && !types.containsKey(type.name())) {
            types.put(type.name(), then(way, "type " + type.name()));
            waiting.add(type.name());
        }
    }
}
