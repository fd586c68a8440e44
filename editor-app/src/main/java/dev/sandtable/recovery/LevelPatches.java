package dev.sandtable.recovery;

import static java.lang.Integer.parseInt;

import dev.sandtable.level.Chunk;
import dev.sandtable.level.ChunkAt;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Layer;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/**
 * A run of a level's versions as text, each in a size that follows what changed. One instance writes or reads one run.
 *
 * <p>Entities and chunks are the bulk, and those that changed go out as a level file of their own. All else, whatever a
 * level file holds, is the frame, which goes out as a difference of lines.
 */
final class LevelPatches {
    private static final String BULK = "bulk\n";

    private List<String> frame = List.of();
    private Level level;

    LevelPatches(Level start) {
        level = start;
    }

    String write(Level next) {
        var out = new StringBuilder();
        writeFrame(LevelFile.write(withBulk(next, empty(next))).lines().toList(), out);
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
        frame = next;
    }

    void read(String patch, Object file) {
        int split = patch.indexOf("\n" + BULK);
        Level bulk = LevelFile.read(patch.substring(split + 1 + BULK.length()), file);
        var lines = new ArrayList<String>();
        var gone = new ArrayList<EntityId>();
        var chunks = new HashMap<String, List<ChunkAt>>();
        for (String line : patch.substring(0, split).lines().toList()) {
            String[] words = line.split(" ", 4);
            switch (words[0]) {
                case "line" -> lines.add(line.substring("line ".length()));
                case "keep" -> lines.addAll(frame.subList(parseInt(words[1]), parseInt(words[1]) + parseInt(words[2])));
                case "gone" -> gone.add(EntityId.parse(words[1]));
                case "chunk" ->
                    chunks.computeIfAbsent(words[1], _ -> new ArrayList<>())
                            .add(new ChunkAt(parseInt(words[2]), parseInt(words[3])));
                default -> throw new IllegalArgumentException("no patch has \"" + words[0] + "\"");
            }
        }
        frame = lines;
        level = bulk.size() == level.size() ? level : empty(bulk);
        level = level.withEntities(
                level.entities().without(gone).with(bulk.entities().stream().toList()));
        for (LayerKind kind : LayerKind.values()) {
            level = taking(level, bulk, kind, chunks.getOrDefault(kind.word(), List.of()));
        }
    }

    /** After the patches that have been read. */
    Level result(Object file) {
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
        Layer.Draft draft = into.terrain().layer(kind).draft();
        for (ChunkAt at : chunks) {
            int[] samples = new int[Chunk.AREA];
            from.terrain().layer(kind).read(at.x() * Chunk.SIDE, at.z() * Chunk.SIDE, Chunk.SIDE, Chunk.SIDE, samples);
            draft.put(at.x(), at.z(), samples);
        }
        return into.withTerrain(into.terrain().with(kind, draft.finish()));
    }
}
