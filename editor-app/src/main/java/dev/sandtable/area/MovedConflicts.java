package dev.sandtable.area;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Conflict;
import dev.sandtable.level.LayerKind;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Takes a level's conflicts along into a new frame. Terrain that is cut off leaves its conflict. */
record MovedConflicts(Reframe frame) {
    List<Conflict> of(Level level) {
        return level.conflicts().stream()
                .flatMap(conflict -> switch (conflict) {
                    case Conflict.Samples samples -> moved(samples).stream();
                    case Conflict.Values values -> moved(values).stream();
                    case Conflict.Whole _ -> Stream.of(conflict);
                })
                .toList();
    }

    private Optional<Conflict> moved(Conflict.Samples patch) {
        var gathered = new Conflict.Pieces();
        for (Conflict.Piece piece : patch.pieces()) {
            LayerKind kind = piece.kind();
            piece.forEach((x, z, mine, theirs) -> {
                int column = x + frame.dx() * kind.perTile();
                int row = z + frame.dz() * kind.perTile();
                if (Math.min(column, row) >= 0 && Math.max(column, row) < kind.side(frame.size())) {
                    gathered.add(kind, column, row, mine, theirs);
                }
            });
        }
        List<Conflict.Piece> pieces = gathered.finish();
        return pieces.isEmpty()
                ? Optional.empty()
                : Optional.of(new Conflict.Samples(patch.id(), patch.grounds(), pieces));
    }

    private Optional<Conflict> moved(Conflict.Values values) {
        // Below an entity's own fields lie its components and its prefab's part, whose x and z are not on the map.
        int depth = switch (values.part()) {
            case "entity", "spline" -> 1 - values.path().size();
            case "settings" ->
                values.path().isEmpty()
                                || Set.of("camera", "bookmarks")
                                        .contains(values.path().getFirst())
                        ? 3
                        : -1;
            default -> -1;
        };
        boolean mission = Set.of("marker", "camera", "variable", "trigger").contains(values.part());
        Fields mine = mission ? (Fields) movedWithin(values.mine()) : moved(values.mine(), depth);
        Fields theirs = mission ? (Fields) movedWithin(values.theirs()) : moved(values.theirs(), depth);
        return mine.equals(theirs)
                ? Optional.empty()
                : Optional.of(new Conflict.Values(values.id(), values.part(), values.path(), mine, theirs));
    }

    /** In a mission, each pair of numbers is a place, and so is a camera key's x and z. */
    private Object movedWithin(Object value) {
        return switch (value) {
            case List<?> pair
            when pair.size() == 2 && pair.getFirst() instanceof Number x && pair.getLast() instanceof Number z ->
                moved(x, z);
            case List<?> items -> items.stream().map(this::movedWithin).toList();
            case Fields key
            when key.get("x") instanceof Number x && key.get("z") instanceof Number z && key.get("pitch") != null ->
                key.patched(Schema.full(moved(x, z)));
            case Fields fields -> {
                var inner = new LinkedHashMap<>(fields.asMap());
                inner.replaceAll((_, item) -> movedWithin(item));
                yield Fields.of(inner);
            }
            default -> value;
        };
    }

    private Fields moved(Fields tree, int depth) {
        if (depth < 0) {
            return tree;
        }
        Fields result = tree;
        if (tree.get("x") instanceof Number x && tree.get("z") instanceof Number z) {
            Point at = moved(x, z);
            result = tree.with("x", Math.clamp(at.x(), 0, frame.size())).with("z", Math.clamp(at.z(), 0, frame.size()));
        }
        if (tree.get("points") instanceof List<?> points) {
            result = result.with(
                    "points",
                    points.stream()
                            .map(point -> point instanceof List<?> pair
                                            && pair.size() == 2
                                            && pair.getFirst() instanceof Number x
                                            && pair.getLast() instanceof Number z
                                    ? moved(x, z)
                                    : point)
                            .toList());
        }
        for (var entry : tree.asMap().entrySet()) {
            if (entry.getValue() instanceof Fields inner) {
                result = result.with(entry.getKey(), moved(inner, depth - 1));
            }
        }
        return result;
    }

    private Point moved(Number x, Number z) {
        return Reframe.moved(new Point(x.doubleValue(), z.doubleValue()), frame.dx(), frame.dz());
    }
}
