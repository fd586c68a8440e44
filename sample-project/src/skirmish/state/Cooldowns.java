package skirmish.state;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import java.util.List;

@Doc("When a unit can next cast each ability.")
@Component
public record Cooldowns(List<Timer> timers) {}
