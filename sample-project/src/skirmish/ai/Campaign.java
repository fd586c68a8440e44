package skirmish.ai;

import dev.sandtable.api.Component;
import dev.sandtable.api.Doc;

@Doc("Whether a computer player's army is on the attack.")
@Component
public record Campaign(
        boolean attacking,
        @Doc("The tick at which that last changed.") int since) {}
