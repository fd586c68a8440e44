package dev.sandtable.ui;

import dev.sandtable.catalog.Kind;
import dev.sandtable.core.schema.Field;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.RandomVerbs;
import dev.sandtable.edit.State;
import dev.sandtable.edit.call.Verbs;
import dev.sandtable.verb.Registry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Makes up calls of every verb. {@link RandomVerbs} gives the shapes and numbers; the words come from the document, from
 * a parameter's description, and from what verbs of the same family have been given and have answered.
 */
final class SoakCalls {
    static final List<Class<? extends Record>> VERBS = Verbs.ALL.verbs().stream()
            .filter(verb -> !SoakFence.LEFT_OUT.containsKey(Registry.about(verb).name()))
            .toList();

    private static final List<String> EXTENSIONS = List.of(".png", ".r16", ".csv", ".replay", ".json");
    private static final List<String> ODD_WORDS = List.of("", " ", "north", "south", "Ünï 名", "a\"b\n<c>", "%s {1}");
    private static final int MOST_REMEMBERED = 200;

    private final Path exchange;
    private final List<String> assets;
    private final Map<String, List<Map.Entry<String, Object>>> heard = new HashMap<>();

    /** @param exchange the folder for what is imported and exported */
    SoakCalls(Path exchange, List<String> assets) {
        this.exchange = exchange;
        this.assets = assets;
    }

    Path file(Random random) {
        return exchange.resolve("file" + Soak.oneOf(random, EXTENSIONS));
    }

    Fields parameters(Random random, Class<? extends Record> verb, State state) {
        String name = Registry.about(verb).name();
        Fields made = new RandomVerbs(random.nextLong(), state.document()).parameters(verb, state.document());
        for (Field field : Schema.of(verb).fields()) {
            if (made.get(field.name()) != null
                    && better(random, name, field, state).orElse(null) instanceof Object value) {
                made = made.with(field.name(), field.list() ? List.of(value) : value);
            }
        }
        return name.equals("lab.run") ? made.with("matches", 2).with("minutes", 1) : made;
    }

    /** Remembers the values in a call or an answer, but for any that could be a path out of the folder. */
    void hear(String verb, String key, Object value) {
        switch (value) {
            case Fields fields -> fields.asMap().forEach((name, inner) -> hear(verb, name, inner));
            case List<?> items -> items.stream().limit(20).forEach(item -> hear(verb, key, item));
            case String text when text.matches("(?s)[/~].*|.*\\.\\..*") || text.length() > 2000 -> {}
            default -> {
                List<Map.Entry<String, Object>> known = heardBy(verb);
                known.remove(Map.entry(key, value));
                known.add(Map.entry(key, value));
                if (known.size() > MOST_REMEMBERED) {
                    known.removeFirst();
                }
            }
        }
    }

    private List<Map.Entry<String, Object>> heardBy(String verb) {
        return heard.computeIfAbsent(verb.substring(0, verb.indexOf('.')), _ -> new ArrayList<>());
    }

    private Optional<Object> better(Random random, String verb, Field field, State state) {
        List<Map.Entry<String, Object>> known = heardBy(verb);
        if (field.type() == String.class) {
            return word(random, verb, field, state).map(word -> word);
        } else if (field.name().matches("ticks?")) {
            return Optional.of(random.nextInt(300));
        } else if (field.type() == Fields.class && !known.isEmpty() && random.nextBoolean()) {
            Map.Entry<String, Object> one = Soak.oneOf(random, known);
            return Optional.of(Fields.of(
                    one.getKey(),
                    one.getValue() instanceof Number number
                            ? (Object) (number.doubleValue() * random.nextInt(-1, 4))
                            : one.getValue()));
        }
        return Optional.empty();
    }

    private Optional<String> word(Random random, String verb, Field field, State state) {
        String name = field.name();
        if (name.matches("files?")) {
            return Optional.of(file(random).toString());
        } else if (name.equals("out") || verb.equals("project.new")) {
            return Optional.of(exchange.resolve(verb).toString());
        } else if (random.nextInt(12) == 0) {
            return Optional.of(Soak.oneOf(random, ODD_WORDS));
        }
        var catalog = state.document().catalog();
        List<String> words;
        if (name.matches("paths?|model|textures") && !verb.startsWith("cameraPath.")) {
            String ending = name.equals("model") ? ".*\\.(glb|obj)" : name.equals("textures") ? ".*_albedo.*" : ".*";
            words = assets.stream().filter(path -> path.matches(ending)).toList();
        } else if (name.equals("folder") && verb.startsWith("asset.")) {
            words = List.of("assets", "assets/moved");
        } else if (name.matches("types?|unit") && !verb.startsWith("variable.")) {
            Kind kind =
                    name.equals("unit") ? Kind.UNIT : Soak.oneOf(random, List.of(Kind.UNIT, Kind.BUILDING, Kind.PROP));
            words = catalog.names(kind::equals);
        } else if (name.equals("name") && verb.matches("(type|table)\\..*") && !verb.equals("type.new")) {
            words = catalog.names(_ -> true);
        } else if (verb.equals("level.open")) {
            words = state.levelNames();
        } else {
            words = switch (random.nextInt(3)) {
                case 0 ->
                    heardBy(verb).stream()
                            .filter(one -> Set.of("id", "name", "").contains(one.getKey())
                                    || one.getKey().equals(name))
                            .map(one -> one.getValue().toString())
                            .toList();
                case 1 -> List.of(field.doc().split("[^\\w-]+"));
                default -> List.of();
            };
        }
        return words.isEmpty() ? Optional.empty() : Optional.of(Soak.oneOf(random, words));
    }
}
