package skirmish.data;

import static dev.sandtable.api.Component.Place.ENTITY;
import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Having;
import dev.sandtable.api.Type;
import java.util.List;

@Doc("Gives a unit or building abilities.")
@Component({TYPE, ENTITY})
public record Casts(@Having(Ability.class) List<Type> abilities) {}
