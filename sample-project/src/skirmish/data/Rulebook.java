package skirmish.data;

import static dev.sandtable.api.Component.Place.TYPE;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.api.Type;
import dev.sandtable.api.World;
import java.util.List;

@Doc("The numbers and sounds of the game as a whole. One type has it.")
@Component(TYPE)
public record Rulebook(
        @Doc("No housing raises the supply limit above this.") @Range(min = 1, max = 100_000) @Default("100")
        int supplyCap,

        @Doc("How much a building can have on order.") @Range(min = 1, max = 20) @Default("5")
        int queueLength,

        @Doc("The time to mend a building from nothing, as a multiple of the time to build it.")
        @Range(min = 0.1, max = 100)
        @Default("3")
        double repairTime,

        @Doc("A sound type, for an attack on a player.") Type alarm,

        @Doc("A sound type, for an order that cannot be carried out.")
        Type refusal) {
    public static Rulebook of(World world) {
        List<Type> books = world.types(Rulebook.class);
        return (books.isEmpty() ? world : books.getFirst()).getOrDefault(Rulebook.class);
    }
}
