package skirmish.state;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Player;
import java.util.List;

@Doc("The players whom the victory rule can beat. A match without it has no winner.")
@Component
public record Contest(List<Player> players) {}
