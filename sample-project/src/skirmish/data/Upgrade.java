package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Having;
import dev.sandtable.api.Type;
import java.util.List;

@Doc("Makes this type something to research, once, for a lasting bonus.")
@Component(TYPE)
public record Upgrade(
        @Doc("The units and buildings that gain.") @Having(Cost.class)
        List<Type> types,

        List<Bonus> bonuses) {}
