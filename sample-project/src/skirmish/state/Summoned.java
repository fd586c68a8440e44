package skirmish.state;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;

@Doc("A unit that an ability called up. It uses no supply.")
@Component
public record Summoned(@Doc("The tick at which it leaves.") int until) {}
