package skirmish.state;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import java.util.List;

@Doc("What a unit is doing, and will do next. One with nothing to do has no such component.")
@Component
public record Jobs(
        List<Job> list,
        @Doc("The work done on the present load.") int ticks,

        @Doc("How often it has set out for its goal without arriving.")
        int tries) {
    public Job first() {
        return list.getFirst();
    }
}
