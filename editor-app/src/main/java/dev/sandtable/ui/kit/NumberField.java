package dev.sandtable.ui.kit;

import dev.sandtable.core.Log;
import java.util.function.DoubleConsumer;

/** A field for a number between limits, with its unit. */
public final class NumberField extends CommitField {
    public NumberField(double min, double max, String unit, DoubleConsumer commit) {
        super(typed -> Numbers.parse(typed)
                .ifPresentOrElse(
                        value -> commit.accept(Math.clamp(value, min, max)),
                        () -> Log.warn("\"" + typed + "\" is not a number. Type one such as 1.5.")));
        if (!unit.isEmpty()) {
            setRight(Widgets.label(unit, "unit"));
        }
    }

    public void show(double value) {
        show(Numbers.format(value));
    }
}
