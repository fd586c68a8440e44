package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;

@Doc("Gatherers bring their loads to this building.")
@Component(TYPE)
public record Depot(
        @Doc("How far from a deposit it must be built.") @Range(min = 0, max = 32, unit = "m") @Default("4")
        double clearance) {}
