package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Having;
import dev.sandtable.api.Range;
import dev.sandtable.api.Type;
import java.util.List;

@Doc("What it takes to build, train, research or cast this.")
@Component(TYPE)
public record Cost(
        List<Amount> price,

        @Doc("How long it takes to build, train or research.") @Range(min = 0, max = 3600, unit = "s")
        double seconds,

        @Doc("The supply that it uses while it lives.") @Range(min = 0, max = 1000)
        int supply,

        @Doc("Buildings that must stand, and upgrades that must be researched.") @Having(Cost.class)
        List<Type> needs) {
    /** The price, with every resource counted alike. */
    public int total() {
        return price.stream().mapToInt(Amount::amount).sum();
    }
}
