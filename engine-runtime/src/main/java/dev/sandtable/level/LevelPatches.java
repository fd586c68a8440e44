package dev.sandtable.level;

import static java.lang.Integer.parseInt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/**
 * A run of a level's versions as text, each in a size that follows what changed. One instance writes or reads one run.
 *
 * <p>Entities and chunks are the bulk, and those that changed go out as a level file of their own. All else, whatever a
 * level file holds, is the frame, which goes out as a difference of lines.
 */
public final class LevelPatches {
    private static final String BULK = "bulk\n";

    private static final int MOST_FRAME_CHARS = 64 << 20;

    private List<String> frame = List.of();
    private long changedFrameChars;
    private Level level;

    public LevelPatches(Level start) {
        level = start;
    }

    /** For a run whose writer and reader both have the whole of its start, so that the first patch is small too. */
    public static LevelPatches from(Level start) {
        var patches = new LevelPatches(start);
        patches.frame = frameOf(start);
        return patches;
    }

    private static List<String> frameOf(Level level) {
        return LevelFile.write(withBulk(level, empty(level))).lines().toList();
    }

    /** The length of all the frames so far that differed from the one before, which a reader has to parse. */
    public long changedFrameChars() {
        return changedFrameChars;
    }

    public String write(Level next) {
        var out = new StringBuilder();
        writeFrame(frameOf(next), out);
        Level before = next.size() == level.size() ? level : empty(next);
        var changed = new ArrayList<Entity>();
        for (Entities.Change change : next.entities().changedSince(before.entities())) {
            if (change.after() instanceof Entity entity) {
                changed.add(entity);
            } else {
                out.append("gone ").append(change.id()).append('\n');
            }
        }
        Level bulk = empty(next).withEntities(Entities.EMPTY.with(changed));
        for (LayerKind kind : LayerKind.values()) {
            List<ChunkAt> chunks =
                    next.terrain().layer(kind).changedSince(before.terrain().layer(kind));
            chunks.forEach(at -> out.append("chunk " + kind.word() + " " + at.x() + " " + at.z() + "\n"));
            bulk = taking(bulk, next, kind, chunks);
        }
        level = next;
        return out.append(BULK).append(LevelFile.write(bulk)).toString();
    }

    private void writeFrame(List<String> next, StringBuilder out) {
        var known = new HashMap<String, Integer>();
        for (int i = 0; i < frame.size(); i++) {
            known.putIfAbsent(frame.get(i), i);
        }
        int at = 0;
        while (at < next.size()) {
            if (known.get(next.get(at)) instanceof Integer from) {
                int count = 0;
                while (at < next.size()
                        && from + count < frame.size()
                        && next.get(at).equals(frame.get(from + count))) {
                    at++;
                    count++;
                }
                out.append("keep " + from + " " + count + "\n");
            } else {
                out.append("line ").append(next.get(at++)).append('\n');
            }
        }
        take(next);
    }

    private void take(List<String> next) {
        changedFrameChars += next.equals(frame) ? 0 : length(next);
        frame = next;
    }

    private static long length(List<String> lines) {
        return lines.stream().mapToLong(line -> line.length() + 1L).sum();
    }

    /** Reads a patch and gives the level after it, which shares all that it can with the one before. */
    public Level next(String patch, Object file) {
        long parsed = changedFrameChars;
        read(patch, file);
        level = changedFrameChars == parsed ? level : result(file);
        return level;
    }

    public void read(String patch, Object file) {
        int split = patch.indexOf("\n" + BULK);
        Level bulk = LevelFile.read(patch.substring(split + 1 + BULK.length()), file);
        var lines = new ArrayList<String>();
        var gone = new ArrayList<EntityId>();
        var chunks = new HashMap<String, List<ChunkAt>>();
        long chars = 0;
        for (String line : patch.substring(0, split).lines().toList()) {
            String[] words = line.split(" ", 4);
            int known = lines.size();
            switch (words[0]) {
                case "line" -> lines.add(line.substring("line ".length()));
                case "keep" -> lines.addAll(frame.subList(parseInt(words[1]), parseInt(words[1]) + parseInt(words[2])));
                case "gone" -> gone.add(EntityId.parse(words[1]));
                case "chunk" ->
                    chunks.computeIfAbsent(words[1], _ -> new ArrayList<>())
                            .add(new ChunkAt(parseInt(words[2]), parseInt(words[3])));
                default -> throw new IllegalArgumentException("no patch has \"" + words[0] + "\"");
            }
            chars += length(lines.subList(known, lines.size()));
            if (chars > MOST_FRAME_CHARS) {
                throw new IllegalArgumentException("the patch makes too long a level");
            }
        }
        take(lines);
        level = bulk.size() == level.size() ? level : empty(bulk);
        level = level.withEntities(
                level.entities().without(gone).with(bulk.entities().stream().toList()));
        for (LayerKind kind : LayerKind.values()) {
            level = taking(level, bulk, kind, chunks.getOrDefault(kind.word(), List.of()));
        }
    }

    /** After the patches that have been read. */
    public Level result(Object file) {
        return frame.isEmpty() ? level : withBulk(LevelFile.read(String.join("\n", frame), file), level);
    }

    private static Level empty(Level like) {
        List<String> grounds = like.terrain().grounds();
        Level flat = Level.flat(like.size(), grounds.getFirst());
        return flat.withTerrain(flat.terrain().withGrounds(grounds));
    }

    private static Level withBulk(Level into, Level from) {
        Terrain terrain = into.terrain();
        for (LayerKind kind : LayerKind.values()) {
            terrain = terrain.with(kind, from.terrain().layer(kind));
        }
        return into.withTerrain(terrain).withEntities(from.entities());
    }

    private static Level taking(Level into, Level from, LayerKind kind, List<ChunkAt> chunks) {
        if (chunks.isEmpty()) {
            return into;
        }
        Layer.Draft draft = into.terrain().layer(kind).draft();
        for (ChunkAt at : chunks) {
            int[] samples = new int[Chunk.AREA];
            from.terrain().layer(kind).read(at.x() * Chunk.SIDE, at.z() * Chunk.SIDE, Chunk.SIDE, Chunk.SIDE, samples);
            draft.put(at.x(), at.z(), samples);
        }
        return into.withTerrain(into.terrain().with(kind, draft.finish()));
    }
}
