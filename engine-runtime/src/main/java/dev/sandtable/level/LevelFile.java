package dev.sandtable.level;

import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A level's text: a line for each setting, player, entity and edited chunk, in a stable order. */
public final class LevelFile {
    public static final int VERSION = 1;
    public static final long LIMIT_BYTES = 1L << 30;

    static final String MAGIC = "sandtable-level";

    private LevelFile() {}

    /** Throws {@link BadInput} that names {@code file} and the line. */
    public static Level read(String text, Object file) {
        return new LevelReader(text, file).read();
    }

    public static String write(Level level) {
        var out = new ArrayList<String>();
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
        out.addAll(level.entities().stream().toList().parallelStream()
                .map(entity -> "entity " + Schema.brief(entity))
                .toList());
        for (LayerKind kind : LayerKind.values()) {
            layer(out, kind.word(), level.terrain().layer(kind));
        }
        out.add("end\n");
        return String.join("\n", out);
    }

    private static void layer(List<String> out, String name, Layer layer) {
        out.addAll(IntStream.range(0, layer.chunks() * layer.chunks())
                .parallel()
                .mapToObj(i -> new ChunkAt(i % layer.chunks(), i / layer.chunks()))
                .filter(at -> !layer.isBlank(at.x(), at.z()))
                .map(at -> name + " " + at.x() + " " + at.z() + " " + ChunkText.encode(layer.chunk(at.x(), at.z())))
                .toList());
    }

    private static void line(List<String> out, String head, String body) {
        out.add(head + " " + body);
    }
}
