package skirmish.state;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Type;

@Doc("What a gatherer carries.")
@Component
public record Cargo(Type resource, int amount) {}
