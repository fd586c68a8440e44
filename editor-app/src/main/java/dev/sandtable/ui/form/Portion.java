package dev.sandtable.ui.form;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The model of one table inside another model's fields. {@code wrap} turns a change to it into a change to the whole. */
record Portion(FormModel whole, Supplier<Optional<Fields>> read, Function<Fields, Optional<Fields>> wrap)
        implements FormModel {

    @Override
    public List<Fields> values() {
        return read.get().stream().toList();
    }

    @Override
    public List<Option> options(Names.Subject subject) {
        return whole.options(subject);
    }

    @Override
    public Declared declaredBy(Fields owner) {
        return whole.declaredBy(owner);
    }

    @Override
    public void preview(Fields patch) {
        wrap.apply(patch).ifPresent(whole::preview);
    }

    @Override
    public void commit(Fields patch) {
        wrap.apply(patch).ifPresent(whole::commit);
    }
}
