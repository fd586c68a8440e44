package skirmish.state;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Vec;

@Doc("The last attack that a player was warned of.")
@Component
public record Alarm(Vec place, int tick) {}
