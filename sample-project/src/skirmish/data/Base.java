package skirmish.data;

import static dev.sandtable.api.Component.Place.ENTITY;
import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;

@Doc("A player who starts with such a building has lost when its last one falls.")
@Component({TYPE, ENTITY})
public record Base() {}
