package dev.sandtable.level;

import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;

/** A level's text: a line for each setting, player, entity and edited chunk, in a stable order. */
public final class LevelFile {
    public static final int VERSION = 1;
    public static final long LIMIT_BYTES = 1L << 30;

    static final String MAGIC = "sandtable-level";

    private LevelFile() {}

    /** Throws {@link BadInput} that names {@code file} and the line. */
    public static Level read(String text, Object file) {
        return new LevelReader(file).read(text);
    }

    public static String write(Level level) {
        var out = new StringBuilder();
        line(out, MAGIC, Integer.toString(VERSION));
        line(out, "size", Integer.toString(level.size()));
        line(out, "settings", Schema.full(level.settings()).toString());
        line(out, "grounds", Json.write(level.terrain().grounds()));
        for (int number = 1; number <= level.players().size(); number++) {
            line(out, "player " + number, Schema.full(level.player(number)).toString());
        }
        for (PaintRule rule : level.terrain().rules()) {
            line(out, "rule", Schema.brief(rule).toString());
        }
        for (Spline spline : level.terrain().splines()) {
            line(out, "spline", Schema.brief(spline).toString());
        }
        for (Entity entity : level.entities()) {
            line(out, "entity", Schema.brief(entity).toString());
        }
        for (LayerKind kind : LayerKind.values()) {
            layer(out, kind.word(), level.terrain().layer(kind));
        }
        return out.append("end\n").toString();
    }

    private static void layer(StringBuilder out, String name, Layer layer) {
        for (int z = 0; z < layer.chunks(); z++) {
            for (int x = 0; x < layer.chunks(); x++) {
                if (!layer.isBlank(x, z)) {
                    line(out, name + " " + x + " " + z, ChunkText.encode(layer.chunk(x, z)));
                }
            }
        }
    }

    private static void line(StringBuilder out, String head, String body) {
        out.append(head).append(' ').append(body).append('\n');
    }
}
