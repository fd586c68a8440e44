package skirmish.state;

import static dev.sandtable.api.Component.Place.PLAYER;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import java.util.List;
import skirmish.data.Amount;

@Doc("The resources that a player has to spend. Of a resource that is left out, it has the starting amount.")
@Component(PLAYER)
public record Stock(List<Amount> amounts) {}
