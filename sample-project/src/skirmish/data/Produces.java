package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Having;
import dev.sandtable.api.Type;
import java.util.List;

@Doc("Lets a building train units and research upgrades, one at a time.")
@Component(TYPE)
public record Produces(
        @Having(Cost.class) List<Type> units,
        @Having(Upgrade.class) List<Type> upgrades) {}
