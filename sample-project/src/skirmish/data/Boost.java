package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import java.util.List;

@Doc("Makes an ability give bonuses for a time. Casting it again only restarts the time.")
@Component(TYPE)
public record Boost(
        List<Bonus> bonuses,

        @Range(min = 0, max = 3600, unit = "s") @Default("10")
        double seconds) {}
