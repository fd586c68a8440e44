package skirmish.ai;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Vec;
import java.util.List;

@Doc("What a computer player has learnt of its enemies.")
@Component
public record Memory(
        List<Sighting> sightings,
        @Doc("The start locations that it has seen.") List<Vec> visited) {}
