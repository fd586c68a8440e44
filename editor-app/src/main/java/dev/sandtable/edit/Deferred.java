package dev.sandtable.edit;

import java.util.function.Supplier;

/** A verb whose parameters take a while to gather, which is therefore left to the document thread. */
public record Deferred(Supplier<Action> verb) implements Action {
    @Override
    public Object run(Desk desk) {
        Action gathered = verb.get();
        try (var _ = ProfileVerbs.time(gathered)) {
            return gathered.run(desk);
        }
    }

    @Override
    public String label() {
        return verb.get().label();
    }
}
