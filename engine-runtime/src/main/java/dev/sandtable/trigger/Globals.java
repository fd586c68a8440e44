package dev.sandtable.trigger;

import dev.sandtable.code.Words;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.sim.Sheet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The level's variables. One has a row once it has been set, and the rows are written at the end of a tick. */
final class Globals {
    /** The units that a trigger spawned last. */
    static final int SPAWNED = 0;

    private static final int ID = 0;
    private static final int VALUE = 2;

    final List<Variable> variables;

    private final Sheet sheet;
    private final Storage storage;
    private final Map<Long, Integer> numbers = new HashMap<>();
    private final @Nullable Object[] initial;
    private final @Nullable Object[] values;
    private final int[] rows;
    private final BitSet changed = new BitSet();
    private final Words words = new Words();

    Globals(Host host, Storage storage, Function<Variable, @Nullable Object> initialOf) {
        this.storage = storage;
        sheet = Storage.sheet(host, "trigger.variables", "idHigh", "idLow", "value[]");
        variables = Stream.concat(
                        Stream.of(Variable.of(new EntityId(-1), "the units last spawned", ValueType.GROUP)),
                        host.level().mission().variables().stream())
                .toList();
        variables.forEach(variable -> numbers.put(variable.id().value(), numbers.size()));
        initial = variables.stream().map(initialOf).toArray();
        values = initial.clone();
        rows = new int[values.length];
    }

    /** One whose type has changed starts again. Throws {@link BadInput}. */
    void load() {
        System.arraycopy(initial, 0, values, 0, values.length);
        Arrays.fill(rows, -1);
        changed.clear();
        for (int row = 0; row < sheet.count(); row++) {
            Object value = Storage.<@Nullable Object>parse(sheet, VALUE, row, "a trigger's variable", storage::read);
            if (numbers.get(sheet.getLong(ID, row)) instanceof Integer number) {
                rows[number] = row;
                values[number] = kept(value, variables.get(number), initial[number]);
            }
        }
    }

    static @Nullable Object kept(@Nullable Object stored, Variable variable, @Nullable Object initial) {
        return stored == null
                ? Values.zero(variable.type())
                : Values.typeOf(stored) == variable.type() ? stored : initial;
    }

    /** -1 for none. */
    int numberOf(EntityId id) {
        return numbers.getOrDefault(id.value(), -1);
    }

    @Nullable
    Object get(int number) {
        return values[number];
    }

    void set(int number, @Nullable Object value) {
        values[number] = value;
        changed.set(number);
    }

    void store() {
        for (int number = changed.nextSetBit(0); number >= 0; number = changed.nextSetBit(number + 1)) {
            if (rows[number] < 0) {
                rows[number] = sheet.addRow();
                sheet.setLong(ID, rows[number], variables.get(number).id().value());
            }
            words.clear();
            Storage.write(values[number], words);
            sheet.setList(VALUE, rows[number], words.array(), 0, words.length());
        }
        changed.clear();
    }
}
