package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.TextFile;
import dev.sandtable.core.Versions;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A level's text: a line for each setting, player, entity, statement and edited chunk, in a stable order. */
public final class LevelFile {
    /** A step takes a whole level's text. */
    public static final Versions<String> VERSIONS = Versions.first("level");

    public static final long LIMIT_BYTES = 1L << 30;

    static final int LONGEST_LINE = 16 << 20;
    static final String MAGIC = "sandtable-level";

    /** A level in which each damaged chunk is as if it had never been edited. */
    public record Salvage(Level level, List<Damage> damage) {}

    private LevelFile() {}

    /** The text of a file that holds a level. Bytes that are not text pass only within a chunk, which is then damaged. */
    public static String textOf(Path file, Object shown) {
        TextFile.refuseLargeStranger(file, shown, "sandtable-");
        return TextFile.read(
                file,
                shown,
                LIMIT_BYTES,
                line -> ChunkLines.kindOf(Line.of(shown, 0, line)).isPresent());
    }

    /** Throws {@link BadInput} that names {@code file} and the line: {@link DamagedChunks} if nothing else is wrong. */
    public static Level read(String text, Object file) {
        Salvage found = salvage(text, file);
        if (!found.damage.isEmpty()) {
            throw new DamagedChunks(found.damage, found.level.size());
        }
        return found.level;
    }

    /** As {@link #read}, but leaves damaged chunks out. */
    public static Salvage salvage(String text, Object file) {
        return LevelReader.read(text, file, VERSIONS, Runtime.getRuntime().maxMemory() / 2);
    }

    public static String write(Level level) {
        var out = new ArrayList<String>();
        line(out, MAGIC, Integer.toString(VERSIONS.current()));
        line(out, "size", Integer.toString(level.size()));
        line(out, "settings", level.settings().written().toString());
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
        out.addAll(MissionLines.write(level.mission()));
        out.addAll(level.entities().stream().toList().parallelStream()
                .map(entity -> "entity " + Schema.brief(entity))
                .toList());
        for (LayerKind kind : LayerKind.values()) {
            layer(out, kind.word(), level.terrain().layer(kind));
        }
        for (Conflict conflict : level.conflicts()) {
            ConflictText.write(conflict).forEach(body -> line(out, "conflict", body));
        }
        out.add("end\n");
        if (out.stream().anyMatch(line -> line.length() > LONGEST_LINE)) {
            throw new BadInput(
                    "",
                    "one thing in the level takes more than the limit of " + (LONGEST_LINE >> 20) + " MiB",
                    "Undo the change that made it so large");
        }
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
