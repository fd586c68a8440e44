package skirmish.state;

import dev.sandtable.api.Api;
import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Type;
import java.util.List;
import skirmish.data.Cost;

@Doc("What a building has on order. All of it is paid for.")
@Component
public record Production(
        List<Type> queue,
        @Doc("The work done on the first.") int ticks) {
    /** How far along the first is, from 0 to 1. */
    public double progress() {
        return queue.isEmpty()
                ? 0
                : Math.min(
                        1,
                        (double) ticks
                                / Math.max(
                                        1,
                                        Api.ticks(queue.getFirst()
                                                .getOrDefault(Cost.class)
                                                .seconds())));
    }
}
