package skirmish.state;

import static dev.sandtable.api.Component.Place.ENTITY;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Vec;

@Doc("Where a building sends what it trains. Gatherers set to work on a deposit there.")
@Component(ENTITY)
public record Rally(Vec place) {}
