package skirmish.ai;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Unit;
import java.util.Optional;

@Doc("The unit that a computer player last sent to look around.")
@Component
public record Scout(
        Optional<Unit> unit, @Doc("When it set out.") int tick) {}
