package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Parses one level's text. Blank lines, other spacing and any line ending are accepted. */
final class LevelReader {
    private static final String RESTORE = "Mend the line, or restore the file from version control";
    private static final Pattern SPACE = Pattern.compile("\\s+");

    private final Object file;
    private final Map<EntityId, Entity> entities = new HashMap<>();
    private final List<Player> players = new ArrayList<>();
    private Iterator<String> lines = Collections.emptyIterator();
    private int line;

    LevelReader(Object file) {
        this.file = file;
    }

    Level read(String text) {
        lines = text.lines().iterator();
        String[] head = text.isBlank() ? new String[] {""} : next();
        if (!head[0].equals(LevelFile.MAGIC)) {
            throw new BadInput(file, line, "it is not a Sandtable level", "Check that it is the right file");
        }
        int version = number(head[1], "the version", 1, Integer.MAX_VALUE);
        if (version > LevelFile.VERSION) {
            throw new BadInput(
                    file,
                    line,
                    "it has level format " + version + ", and this Sandtable reads up to " + LevelFile.VERSION,
                    "Update Sandtable");
        }
        int size = number(expect("size"), "the size", Terrain.MIN_SIZE, Terrain.MAX_SIZE);
        LevelSettings settings = record(LevelSettings.class, expect("settings"));
        List<String> grounds = grounds(expect("grounds"));
        Terrain flat = Terrain.flat(size, grounds.getFirst());
        List<Layer.Draft> drafts = flat.layers().stream().map(Layer::draft).toList();
        var rules = new ArrayList<PaintRule>();
        var splines = new HashMap<EntityId, Spline>();
        for (String[] words = next(); !words[0].equals("end"); words = next()) {
            switch (words[0]) {
                case "player" -> player(words[1]);
                case "entity" -> entity(words[1]);
                case "rule" -> rules.add(record(PaintRule.class, words[1]));
                case "spline" -> {
                    Spline spline = record(Spline.class, words[1]);
                    if (splines.put(spline.id(), spline) != null) {
                        throw twice("splines", spline.id());
                    }
                }
                default -> {
                    LayerKind kind = layerKind(words[0]);
                    chunk(
                            words[1],
                            flat.layer(kind),
                            drafts.get(kind.ordinal()),
                            sample -> kind.allows(sample, grounds.size()));
                }
            }
        }
        while (lines.hasNext()) {
            line++;
            if (!lines.next().isBlank()) {
                throw damaged("text follows the level's \"end\" line");
            }
        }
        var terrain = new Terrain(
                drafts.stream().map(Layer.Draft::finish).toList(), grounds, rules, List.copyOf(splines.values()));
        return new Level(terrain, Entities.EMPTY.with(entities.values()), players, settings);
    }

    private LayerKind layerKind(String word) {
        return Arrays.stream(LayerKind.values())
                .filter(kind -> kind.word().equals(word))
                .findFirst()
                .orElseThrow(() -> damaged("this line is not part of a level"));
    }

    private BadInput twice(String things, EntityId id) {
        return new BadInput(
                file, line, "two " + things + " have the id " + id, "Delete one, or change a digit of its id");
    }

    private List<String> grounds(String text) {
        if (json(text) instanceof List<?> names
                && !names.isEmpty()
                && names.size() <= Terrain.MAX_GROUNDS
                && names.stream().allMatch(String.class::isInstance)) {
            return names.stream().map(Object::toString).toList();
        }
        throw damaged("\"grounds\" is not a list of 1 to " + Terrain.MAX_GROUNDS + " names");
    }

    private void player(String text) {
        String[] words = split(text);
        if (number(words[0], "the player's number", 1, Player.MOST) != players.size() + 1) {
            throw damaged("player " + (players.size() + 1) + " should come next");
        }
        players.add(record(Player.class, words[1]));
    }

    private void entity(String text) {
        Entity entity = record(Entity.class, text);
        if (entities.put(entity.id(), entity) != null) {
            throw twice("entities", entity.id());
        }
        if (entities.size() > Entities.MOST) {
            throw new BadInput(file, line, "it has more than " + Entities.MOST + " entities", "Split the level");
        }
    }

    private void chunk(String text, Layer layer, Layer.Draft draft, IntPredicate valid) {
        String[] column = split(text);
        String[] row = split(column[1]);
        int x = number(column[0], "the chunk's column", 0, layer.chunks() - 1);
        int z = number(row[0], "the chunk's row", 0, layer.chunks() - 1);
        int[] samples = ChunkText.decode(row[1])
                .filter(decoded -> Arrays.stream(decoded).allMatch(valid))
                .orElseThrow(() -> new BadInput(
                        file,
                        line,
                        "this terrain chunk is damaged",
                        "Restore the file from version control, or delete the line to reset the chunk"));
        draft.put(x, z, samples);
    }

    private <R extends Record> R record(Class<R> type, String text) {
        if (!(json(text) instanceof Fields fields)) {
            throw damaged("fields in braces should follow");
        }
        try {
            return Schema.of(type).bind(fields);
        } catch (FieldError e) {
            throw new BadInput(e.in(file, line));
        }
    }

    private Object json(String text) {
        try {
            return Json.parse(text);
        } catch (IllegalArgumentException e) {
            throw damaged("this line is damaged (" + e.getMessage() + ")");
        }
    }

    private int number(String text, String what, int min, int max) {
        if (text.matches("\\d{1,9}") && Integer.parseInt(text) >= min && Integer.parseInt(text) <= max) {
            return Integer.parseInt(text);
        }
        throw damaged(what + " is not a whole number from " + min + " to " + max);
    }

    private String expect(String keyword) {
        String[] words = next();
        if (!words[0].equals(keyword)) {
            throw damaged("a \"" + keyword + "\" line should come next");
        }
        return words[1];
    }

    /** The next line that is not blank, as its first word and the rest. */
    private String[] next() {
        while (lines.hasNext()) {
            String text = lines.next().strip();
            line++;
            if (!text.isEmpty()) {
                return split(text);
            }
        }
        throw new BadInput(file, line, "it is cut off before its \"end\" line", "Restore it from version control");
    }

    private static String[] split(String text) {
        String[] words = SPACE.split(text, 2);
        return words.length == 2 ? words : new String[] {text, ""};
    }

    private BadInput damaged(String cause) {
        return new BadInput(file, line, cause, RESTORE);
    }
}
