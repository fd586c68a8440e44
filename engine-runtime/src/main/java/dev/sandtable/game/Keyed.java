package dev.sandtable.game;

import dev.sandtable.api.Holder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A holder whose components are in the match's tables. */
abstract class Keyed implements Holder {
    final Stage stage;

    Keyed(Stage stage) {
        this.stage = stage;
    }

    abstract Key key();

    @Override
    public <C extends Record> Optional<C> get(Class<C> component) {
        return stage.get(key(), component);
    }

    @Override
    public final <C extends Record> C getOrDefault(Class<C> component) {
        Optional<C> own = get(component);
        return own.isPresent() ? own.get() : stage.fresh(component);
    }

    @Override
    public boolean has(Class<? extends Record> component) {
        return stage.slot(component).table().rowOf(key()) >= 0;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Keyed that && key().equals(that.key());
    }

    @Override
    public final int hashCode() {
        return key().hashCode();
    }
}
