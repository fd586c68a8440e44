package dev.sandtable.edit.window;

import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.level.EntityId;
import dev.sandtable.verb.Verb;
import org.jspecify.annotations.Nullable;

/** Looking into a running match. None of it changes the match. */
public final class ScopeVerbs {
    private ScopeVerbs() {}

    @Verb(
            name = "play.inspect",
            label = "Inspect a unit",
            doc =
                    "Answers a living unit's {id, type, player, at, health, fullHealth, activity, speed, damage, cooldown, orders, way, path, target, components}.")
    public record Inspect(
            @Doc("Its lasting id, as play.units lists it.") EntityId id) implements Action {
        @Override
        public Object run(Desk desk) {
            return desk.matches()
                    .ask(match -> match.insight().unit(id.value()))
                    .orElseThrow(
                            () -> new BadInput("", "the match has no living unit " + id, "Take an id from play.units"));
        }
    }

    @Verb(
            name = "play.overlays",
            label = "Overlays in play",
            doc = "Sets what the viewport draws over a match. What is left out stays. Answers all of it.")
    public record Options(
            @Doc("Whether the flow field that the selected units follow shows.") @Nullable
            Boolean flow,

            @Doc("Whether sight shows.") @Nullable Boolean sight,

            @Doc("Whose sight; 0 for that of the selected units.")
            @Range(min = 0, max = dev.sandtable.level.Player.MOST)
            @Nullable
            Integer player,

            @Doc("Whether the old outcome shows after a re-run.") @Nullable
            Boolean ghosts)
            implements WindowAction {
        public static final Options USUAL = new Options(false, false, 0, true);

        public Options over(Options before) {
            return Schema.of(Options.class).bind(Schema.full(before).patched(Schema.full(this)));
        }

        public boolean showsFlow() {
            return Boolean.TRUE.equals(flow);
        }

        public boolean showsSight() {
            return Boolean.TRUE.equals(sight);
        }

        public boolean showsGhosts() {
            return Boolean.TRUE.equals(ghosts);
        }

        /** 0 unless a player's sight shows. */
        public int sightPlayer() {
            return showsSight() && player != null ? player : 0;
        }
    }
}
