package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Conflicts as the bodies of their lines in a level's file. A large one goes on over several lines, under one id. */
final class ConflictText {
    private static final int CHARACTERS_A_LINE = 1 << 18;

    private record Samples(String id, List<String> grounds, List<String> chunks) {}

    private record Whole(String id, String cause, List<String> theirs) {}

    private ConflictText() {}

    static List<String> write(Conflict conflict) {
        return switch (conflict) {
            case Conflict.Values values -> List.of("values " + Json.write(values));
            case Conflict.Samples(var id, var grounds, var pieces) ->
                batches(pieces.stream().map(ConflictText::piece))
                        .map(chunks -> "samples " + Json.write(new Samples(id, grounds, chunks)))
                        .toList();
            case Conflict.Whole(var id, var cause, var theirs) ->
                batches(LevelFile.write(theirs).lines())
                        .map(lines -> "whole " + Json.write(new Whole(id, cause, lines)))
                        .toList();
        };
    }

    static String piece(Conflict.Piece piece) {
        return piece.kind().word() + " " + piece.at().x() + " " + piece.at().z() + " " + ChunkText.encode(piece.mine())
                + " " + ChunkText.encode(piece.theirs());
    }

    /** Takes what follows the word {@code conflict} on each such line of a level of {@code size} tiles. */
    static List<Conflict> read(List<Line> lines, int size, ChunkLines memory) {
        var byId = new LinkedHashMap<Object, List<Line>>();
        for (Line line : lines) {
            if (!(line.json() instanceof Fields fields && fields.get("id") instanceof String id)) {
                throw damaged(line);
            }
            byId.computeIfAbsent(id, _ -> new ArrayList<>()).add(line);
            if (byId.size() > Conflict.MOST) {
                throw line.refusal("it has more than " + Conflict.MOST + " merge conflicts", "Merge again");
            }
        }
        return byId.values().stream()
                .map(group -> conflict(group, size, memory))
                .toList();
    }

    private static Conflict conflict(List<Line> lines, int size, ChunkLines memory) {
        Line first = lines.getFirst();
        return switch (first.head()) {
            case "values" -> {
                Conflict.Values values = first.record(Conflict.Values.class);
                if (lines.size() > 1 || values.mine().equals(values.theirs())) {
                    throw damaged(lines.getLast());
                }
                yield values;
            }
            case "samples" -> samples(lines, size, memory);
            case "whole" -> whole(lines);
            default -> throw damaged(first);
        };
    }

    private static Conflict samples(List<Line> lines, int size, ChunkLines memory) {
        Samples first = lines.getFirst().record(Samples.class);
        if (first.chunks.isEmpty() || first.grounds.size() > 2 * Terrain.MAX_GROUNDS + 1) {
            throw damaged(lines.getFirst());
        }
        var pieces = new ArrayList<Conflict.Piece>();
        var seen = new HashSet<Map.Entry<LayerKind, ChunkAt>>();
        for (Line line : lines) {
            for (String text : line.record(Samples.class).chunks) {
                // One for each side.
                memory.reserve(line);
                memory.reserve(line);
                Conflict.Piece piece = piece(Line.of(line.file(), line.number(), text), size, first.grounds.size());
                if (!seen.add(Map.entry(piece.kind(), piece.at()))) {
                    throw damaged(line);
                }
                pieces.add(piece);
            }
        }
        return new Conflict.Samples(first.id, first.grounds, pieces);
    }

    private static Conflict whole(List<Line> lines) {
        Line line = lines.getFirst();
        Whole first = line.record(Whole.class);
        String text = lines.stream()
                .flatMap(part -> part.record(Whole.class).theirs.stream())
                .collect(Collectors.joining("\n"));
        if (text.lines()
                .map(inner -> Line.of("", 0, inner))
                .anyMatch(inner ->
                        inner.head().equals("conflict") && inner.rest().head().equals("whole"))) {
            throw damaged(line);
        }
        try {
            return new Conflict.Whole(first.id, first.cause, LevelFile.read(text, line.file()));
        } catch (BadInput _) {
            throw damaged(line);
        }
    }

    private static Stream<List<String>> batches(Stream<String> texts) {
        var batches = new ArrayList<List<String>>();
        long length = CHARACTERS_A_LINE;
        for (String text : texts.toList()) {
            length += text.length();
            if (length > CHARACTERS_A_LINE) {
                batches.add(new ArrayList<>());
                length = text.length();
            }
            batches.getLast().add(text);
        }
        return batches.stream();
    }

    private static Conflict.Piece piece(Line line, int size, int grounds) {
        LayerKind kind = Arrays.stream(LayerKind.values())
                .filter(one -> one.word().equals(line.head()))
                .findFirst()
                .orElseThrow(() -> damaged(line));
        int side = kind.side(size);
        int last = Math.ceilDiv(side, Chunk.SIDE) - 1;
        Line column = line.rest();
        Line row = column.rest();
        var piece = new Conflict.Piece(
                kind,
                new ChunkAt(column.whole("the chunk's column", 0, last), row.whole("the chunk's row", 0, last)),
                new Chunk(ChunkText.decode(row.rest().head()).orElseThrow(() -> damaged(line))),
                new Chunk(ChunkText.decode(row.rest().body()).orElseThrow(() -> damaged(line))));
        piece.forEach((x, z, mine, theirs) -> {
            if (x >= side || z >= side || !kind.allows(mine, grounds) || !kind.allows(theirs, grounds)) {
                throw damaged(line);
            }
        });
        if (piece.mine().equals(piece.theirs())) {
            throw damaged(line);
        }
        return piece;
    }

    private static BadInput damaged(Line line) {
        return line.refusal(
                "this record of a merge conflict is damaged", "Merge again, or delete the line to keep your side");
    }
}
