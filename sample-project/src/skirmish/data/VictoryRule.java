package skirmish.data;

import static dev.sandtable.api.Component.Place.LEVEL;

import dev.sandtable.api.Component;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;

@Doc("How this level is won and lost. Choose none to leave that to its triggers.")
@Component(LEVEL)
public record VictoryRule(
        @Doc(
                "bases: a team with no base left is beaten. annihilation: one with nothing left is. none: only triggers end the match.")
        @Default("bases")
        Rule rule) {
    public enum Rule {
        BASES,
        ANNIHILATION,
        NONE
    }
}
