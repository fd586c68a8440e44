package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Having;
import dev.sandtable.api.Type;
import java.util.List;

@Doc("Lets a unit put up these buildings, and repair any.")
@Component(TYPE)
public record Builds(@Having(Cost.class) List<Type> buildings) {}
