package skirmish.state;

import static dev.sandtable.api.Component.Place.PLAYER;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Having;
import dev.sandtable.api.Type;
import java.util.List;
import skirmish.data.Upgrade;

@Doc("The upgrades that a player has.")
@Component(PLAYER)
public record Researched(@Having(Upgrade.class) List<Type> upgrades) {}
