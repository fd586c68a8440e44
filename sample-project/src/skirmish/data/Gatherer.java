package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;

@Doc("Lets a unit carry resources from deposits to depots.")
@Component(TYPE)
public record Gatherer(
        @Doc("How much it carries at once.") @Range(min = 1, max = 1000) @Default("10")
        int load) {}
