package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.TextFile;
import dev.sandtable.core.Versions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Parses one level's text. Blank lines, other spacing and any line ending are accepted. */
final class LevelReader {
    /** Lines are parsed this many at a time, on all cores. */
    private static final int BATCH = 4096;

    private final Object file;
    private final Iterator<String> lines;
    private final Map<EntityId, Entity> entities = new HashMap<>();
    private final Map<EntityId, Spline> splines = new HashMap<>();
    private final List<PaintRule> rules = new ArrayList<>();
    private final List<Player> players = new ArrayList<>();
    private final List<Line> conflicts = new ArrayList<>();
    private final MissionLines mission = new MissionLines();
    private int number;

    private LevelReader(String text, Object file) {
        this.file = file;
        this.lines = text.lines().iterator();
    }

    /** Brings the text forward through {@code versions}, and gives its terrain up to {@code memoryBytes}. */
    static LevelFile.Salvage read(String text, Object file, Versions<String> versions, long memoryBytes) {
        try {
            Line first = new LevelReader(text, file).find().orElse(Line.of(file, 0, ""));
            if (!first.head().equals(LevelFile.MAGIC)) {
                throw first.refusal("it is not a Sandtable level", "Check that it is the right file");
            }
            int version = first.rest().whole("the version", 1, Integer.MAX_VALUE);
            return new LevelReader(versions.from(version, file, first.number()).apply(text), file).read(memoryBytes);
        } catch (BadInput e) {
            throw TextFile.conflictIn(text, file).orElse(e);
        }
    }

    private LevelFile.Salvage read(long memoryBytes) {
        expect(LevelFile.MAGIC);
        int size = expect("size").rest().whole("the size", Terrain.MIN_SIZE, Terrain.MAX_SIZE);
        LevelSettings settings = expect("settings").record(LevelSettings.class);
        List<String> grounds = grounds(expect("grounds"));
        var chunks = new ChunkLines(Terrain.flat(size, grounds.getFirst()).withGrounds(grounds), memoryBytes);
        var batch = new ArrayList<Line>();
        Optional<Line> line = find();
        for (; line.isPresent() && !line.get().head().equals("end"); line = find()) {
            batch.add(line.get());
            if (batch.size() == BATCH) {
                take(batch, chunks);
            }
        }
        take(batch, chunks);
        if (line.isEmpty()) {
            throw cutOff();
        }
        find().ifPresent(extra -> {
            throw extra.damaged("text follows the level's \"end\" line");
        });
        var terrain = new Terrain(chunks.layers(), grounds, rules, List.copyOf(splines.values()));
        return new LevelFile.Salvage(
                new Level(
                        terrain,
                        Entities.EMPTY.with(entities.values()),
                        players,
                        settings,
                        mission.finish(),
                        ConflictText.read(conflicts, size, chunks)),
                chunks.damage());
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
    private void take(List<Line> batch, ChunkLines chunks) {
        List<Object> parsed =
                batch.parallelStream().map(line -> parse(line, chunks)).toList();
        for (int i = 0; i < batch.size(); i++) {
            Line line = batch.get(i);
            switch (parsed.get(i)) {
                case Entity entity -> add(entities, entity.id(), entity, line, "entities", Entities.MOST);
                case Spline spline -> add(splines, spline.id(), spline, line, "splines", Terrain.MAX_SPLINES);
                case ChunkLines.Parsed chunk -> chunks.take(chunk, line);
                case PaintRule rule -> {
                    rules.add(rule);
                    refusePast(rules.size(), PaintRule.MOST, line, "paint rules");
                }
                case MissionLines.Parsed part -> mission.take(part, line);
                case Line conflict -> conflicts.add(conflict);
                case Player player -> {
                    players.add(player);
                    if (line.rest().whole("the player's number", 1, Player.MOST) != players.size()) {
                        throw line.damaged("player " + players.size() + " should come next");
                    }
                }
                case Object fault -> {
                    if (!chunks.isTornFromDamage(line)) {
                        throw (BadInput) fault;
                    }
                }
            }
        }
        batch.clear();
    }

    /** What the line holds, or its refusal. */
    private static Object parse(Line line, ChunkLines chunks) {
        try {
            return switch (line.head()) {
                case "entity" -> line.record(Entity.class);
                case "spline" -> line.record(Spline.class);
                case "rule" -> line.record(PaintRule.class);
                case "conflict" -> line.rest();
                case "player" -> line.rest().record(Player.class);
                default ->
                    MissionLines.parse(line) instanceof MissionLines.Parsed part
                            ? part
                            : chunks.parse(line).orElseThrow(() -> line.damaged("this line is not part of a level"));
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
            String text = lines.next();
            number++;
            if (text.length() > LevelFile.LONGEST_LINE) {
                throw new BadInput(
                        file,
                        number,
                        "this line is longer than the limit of " + (LevelFile.LONGEST_LINE >> 20) + " MiB",
                        "Restore the file from version control");
            }
            Line line = Line.of(file, number, text);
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
