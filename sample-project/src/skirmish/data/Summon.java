package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.api.Type;

@Doc("Makes an ability call up units for a time.")
@Component(TYPE)
public record Summon(
        Type unit,
        @Range(min = 1, max = 100) @Default("1") int count,

        @Doc("How long they stay.") @Range(min = 1, max = 3600, unit = "s") @Default("30")
        double seconds) {}
