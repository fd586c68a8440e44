package skirmish.state;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import java.util.List;

@Doc("The abilities whose bonuses a unit has for now.")
@Component
public record Boosted(List<Timer> timers) {}
