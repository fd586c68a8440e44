package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Type;

@Doc("The sound types that the rules play for this type.")
@Component(TYPE)
public record Noises(
        @Doc("To its owner, when it has been trained, built or researched.")
        Type done,

        @Doc("Where a deposit is dug, a resource is handed in, a building is hammered or an ability lands.")
        Type work) {}
