package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;

@Doc("Raises its owner's supply limit, once it is built.")
@Component(TYPE)
public record Housing(@Range(min = 0, max = 1000) int supply) {}
