package skirmish.data;

import static dev.sandtable.api.Component.Place.ENTITY;
import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Having;
import dev.sandtable.api.Range;
import dev.sandtable.api.Type;

@Doc("Makes a building a source of a resource. It vanishes when it is spent.")
@Component({TYPE, ENTITY})
public record Deposit(
        @Having(Resource.class) Type resource,

        @Doc("How much is left.") @Range(min = 1, max = 1_000_000) @Default("3000")
        int amount,

        @Doc("How long one load takes to dig.") @Range(min = 0.25, max = 600, unit = "s") @Default("4")
        double seconds,

        @Doc("How many can dig at once.") @Range(min = 1, max = 100) @Default("4")
        int places) {}
