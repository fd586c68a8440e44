package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Parses one level's text. Blank lines, other spacing and any line ending are accepted. */
final class LevelReader {
    /** Lines are parsed this many at a time, on all cores. */
    private static final int BATCH = 4096;

    private record ChunkLine(LayerKind kind, int x, int z, int[] samples) {}

    private final Object file;
    private final Iterator<String> lines;
    private final Map<EntityId, Entity> entities = new HashMap<>();
    private final Map<EntityId, Spline> splines = new HashMap<>();
    private final List<PaintRule> rules = new ArrayList<>();
    private final List<Player> players = new ArrayList<>();
    private int number;

    LevelReader(String text, Object file) {
        this.file = file;
        this.lines = text.lines().iterator();
    }

    Level read() {
        version(find().orElse(Line.of(file, 0, "")));
        int size = expect("size").rest().whole("the size", Terrain.MIN_SIZE, Terrain.MAX_SIZE);
        LevelSettings settings = expect("settings").record(LevelSettings.class);
        List<String> grounds = grounds(expect("grounds"));
        Terrain flat = Terrain.flat(size, grounds.getFirst()).withGrounds(grounds);
        List<Layer.Draft> drafts = flat.layers().stream().map(Layer::draft).toList();
        var batch = new ArrayList<Line>();
        Optional<Line> line = find();
        for (; line.isPresent() && !line.get().head().equals("end"); line = find()) {
            batch.add(line.get());
            if (batch.size() == BATCH) {
                take(batch, flat, drafts);
            }
        }
        take(batch, flat, drafts);
        if (line.isEmpty()) {
            throw cutOff();
        }
        find().ifPresent(extra -> {
            throw extra.damaged("text follows the level's \"end\" line");
        });
        var terrain = new Terrain(
                drafts.stream().map(Layer.Draft::finish).toList(), grounds, rules, List.copyOf(splines.values()));
        return new Level(terrain, Entities.EMPTY.with(entities.values()), players, settings);
    }

    private static void version(Line line) {
        if (!line.head().equals(LevelFile.MAGIC)) {
            throw line.refusal("it is not a Sandtable level", "Check that it is the right file");
        }
        int version = line.rest().whole("the version", 1, Integer.MAX_VALUE);
        if (version > LevelFile.VERSION) {
            throw line.refusal(
                    "it has level format " + version + ", and this Sandtable reads up to " + LevelFile.VERSION,
                    "Update Sandtable");
        }
    }

    private static List<String> grounds(Line line) {
        if (line.json() instanceof List<?> names
                && !names.isEmpty()
                && names.size() <= Terrain.MAX_GROUNDS
                && names.stream().allMatch(String.class::isInstance)) {
            return names.stream().map(Object::toString).toList();
        }
        throw line.damaged("\"grounds\" is not a list of 1 to " + Terrain.MAX_GROUNDS + " names");
    }

    /** Empties the batch into the level, in order, so that the first fault in the file is the one reported. */
    private void take(List<Line> batch, Terrain flat, List<Layer.Draft> drafts) {
        List<Object> parsed =
                batch.parallelStream().map(line -> parse(line, flat)).toList();
        for (int i = 0; i < batch.size(); i++) {
            Line line = batch.get(i);
            switch (parsed.get(i)) {
                case Entity entity -> add(entities, entity.id(), entity, line, "entities", Entities.MOST);
                case Spline spline -> add(splines, spline.id(), spline, line, "splines", Terrain.MAX_SPLINES);
                case ChunkLine chunk -> drafts.get(chunk.kind.ordinal()).put(chunk.x, chunk.z, chunk.samples);
                case PaintRule rule -> {
                    rules.add(rule);
                    refusePast(rules.size(), PaintRule.MOST, line, "paint rules");
                }
                case Player player -> {
                    players.add(player);
                    if (line.rest().whole("the player's number", 1, Player.MOST) != players.size()) {
                        throw line.damaged("player " + players.size() + " should come next");
                    }
                }
                case Object fault -> throw (BadInput) fault;
            }
        }
        batch.clear();
    }

    /** What the line holds, or its refusal. */
    private static Object parse(Line line, Terrain flat) {
        try {
            return switch (line.head()) {
                case "entity" -> line.record(Entity.class);
                case "spline" -> line.record(Spline.class);
                case "rule" -> line.record(PaintRule.class);
                case "player" -> line.rest().record(Player.class);
                default -> chunk(line, flat);
            };
        } catch (BadInput e) {
            return e;
        }
    }

    private static <T> void add(Map<EntityId, T> all, EntityId id, T thing, Line line, String things, int most) {
        if (all.put(id, thing) != null) {
            throw line.refusal("two " + things + " have the id " + id, "Delete one, or change a digit of its id");
        }
        refusePast(all.size(), most, line, things);
    }

    private static void refusePast(int count, int most, Line line, String things) {
        if (count > most) {
            throw line.refusal("it has more than " + most + " " + things, "Delete some, or split the level");
        }
    }

    private static ChunkLine chunk(Line line, Terrain flat) {
        LayerKind kind = Arrays.stream(LayerKind.values())
                .filter(one -> one.word().equals(line.head()))
                .findFirst()
                .orElseThrow(() -> line.damaged("this line is not part of a level"));
        Line column = line.rest();
        Line row = column.rest();
        int last = flat.layer(kind).chunks() - 1;
        return new ChunkLine(
                kind,
                column.whole("the chunk's column", 0, last),
                row.whole("the chunk's row", 0, last),
                ChunkText.decode(row.body())
                        .filter(samples -> allowed(kind, samples, flat.grounds().size()))
                        .orElseThrow(() -> line.refusal(
                                "this terrain chunk is damaged",
                                "Restore the file from version control, or delete the line to reset the chunk")));
    }

    private static boolean allowed(LayerKind kind, int[] samples, int grounds) {
        for (int i = 0; i < samples.length; i++) {
            if ((i == 0 || samples[i] != samples[i - 1]) && !kind.allows(samples[i], grounds)) {
                return false;
            }
        }
        return true;
    }

    private Line expect(String keyword) {
        Line line = find().orElseThrow(this::cutOff);
        if (!line.head().equals(keyword)) {
            throw line.damaged("a \"" + keyword + "\" line should come next");
        }
        return line;
    }

    /** The next line that is not blank. */
    private Optional<Line> find() {
        while (lines.hasNext()) {
            Line line = Line.of(file, ++number, lines.next());
            if (!line.head().isEmpty()) {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }

    private BadInput cutOff() {
        return new BadInput(file, number, "it is cut off before its \"end\" line", "Restore it from version control");
    }
}
