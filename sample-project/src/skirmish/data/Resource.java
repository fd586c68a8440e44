package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;

@Doc("Makes this type something that players gather and spend.")
@Component(TYPE)
public record Resource(
        @Doc("What a player starts with, unless the level gives it a stock.") @Range(min = 0, max = 1_000_000)
        int starting,

        @Doc("Resources are shown in this order, lowest first.")
        int rank) {}
