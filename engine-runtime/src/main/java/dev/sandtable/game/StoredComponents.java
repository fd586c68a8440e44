package dev.sandtable.game;

import dev.sandtable.code.Shape;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.Entities;
import dev.sandtable.level.Player;
import dev.sandtable.sim.Levers;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Sheet;
import java.util.List;
import java.util.stream.IntStream;

/** Refuses loaded components whose words are not of the layouts that came with them. */
final class StoredComponents {
    private final int[] words;
    private int at;

    private StoredComponents(int[] words) {
        this.words = words;
    }

    /** Throws {@link BadInput}. */
    static void check(Levers levers, Fields layouts) {
        layouts.asMap().forEach((name, layout) -> {
            Sheet sheet = levers.sheets().get(ComponentTable.PREFIX + name);
            if (sheet == null || !fits(sheet, Shape.ofLayout(layout))) {
                throw NamedState.damaged("the component \"" + name + "\"");
            }
        });
    }

    private static boolean fits(Sheet sheet, Shape shape) {
        List<Shape.Member> fields = shape.members();
        if (shape.kind() != Shape.Kind.RECORD || sheet.columnNames().size() != ComponentTable.FIELDS + fields.size()) {
            return false;
        }
        for (int field = 0; field < fields.size(); field++) {
            int column = ComponentTable.FIELDS + field;
            Shape inner = fields.get(field).shape();
            if (sheet.isList(column) == inner.isOneWord()) {
                return false;
            }
            for (int row = 0; row < sheet.count(); row++) {
                var cell = new StoredComponents(wordsOf(sheet, column, row));
                if (!cell.takes(inner) || cell.at != cell.words.length) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int[] wordsOf(Sheet sheet, int column, int row) {
        return sheet.isList(column)
                ? IntStream.range(0, sheet.length(column, row))
                        .map(at -> sheet.item(column, row, at))
                        .toArray()
                : new int[] {sheet.get(column, row)};
    }

    private boolean takes(Shape shape) {
        return switch (shape.kind()) {
            case INT -> skips(1);
            case LONG, DOUBLE, UNIT, ROW -> skips(2);
            case PLACE -> skips(4);
            case BOOLEAN -> takesBelow(2);
            case PLAYER -> takesBelow(Player.HOSTILE + 1);
            case ENUM -> takesBelow(shape.choices().size());
            case TEXT, TYPE -> takesBelow(words.length) && skips(words[at - 1]);
            case OPTIONAL -> takesBelow(2) && (words[at - 1] == 0 || takes(shape.item()));
            case LIST ->
                takesBelow(Entities.MOST) && IntStream.range(0, words[at - 1]).allMatch(_ -> takes(shape.item()));
            case RECORD -> shape.members().stream().allMatch(member -> takes(member.shape()));
        };
    }

    private boolean takesBelow(int bound) {
        return skips(1) && words[at - 1] >= 0 && words[at - 1] < bound;
    }

    private boolean skips(int count) {
        at += count;
        return at <= words.length;
    }
}
