package dev.sandtable.edit.play;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Fixed;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.level.Entity;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.match.Amendment;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.MatchView;
import dev.sandtable.sim.Order;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A designer's hand in a running match. Test orders are recorded, and take effect with the next tick. */
public final class LiveVerbs {
    private static final String UNITS = "The units, by their lasting ids.";

    private LiveVerbs() {}

    @Verb(
            name = "play.keep",
            label = "Keep these positions",
            doc =
                    "Writes where placed units now stand and face into the level, and leaves the match as it is. Answers {kept}, how many had moved.")
    public record Keep(
            @Doc(UNITS + " Default: all.") @Default("[]") List<EntityId> ids) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.updateMatch();
            MatchView.Units units = desk.matches().ask(Match::census).units;
            Level level = desk.document().level();
            Set<EntityId> wanted = Set.copyOf(ids);
            var moved = new ArrayList<Entity>();
            for (int i = 0; i < units.count; i++) {
                var id = new EntityId(units.id[i]);
                if (level.entities().get(id) instanceof Entity placed
                        && (wanted.isEmpty() || wanted.contains(id))
                        && !units.building[i]
                        && units.health[i] > 0) {
                    Entity now = placed.movedTo(onMap(units.x[i], level), onMap(units.z[i], level));
                    if (Math.abs(Math.IEEEremainder(units.facing[i] - placed.facing(), 360)) > 0.1) {
                        now = now.turnedTo(Math.round(units.facing[i] * 10) % 3600 / 10.0);
                    }
                    if (!now.equals(placed)) {
                        moved.add(now);
                    }
                }
            }
            if (!moved.isEmpty()) {
                desk.commit(
                        label(),
                        desk.document()
                                .withLevel(level.withEntities(level.entities().with(moved))));
                desk.updateMatch(
                        moved.stream().map(entity -> entity.id().value()).collect(Collectors.toSet()));
            }
            return Fields.of("kept", moved.size());
        }

        private static double onMap(double metres, Level level) {
            return Point.toMillimetre(Math.clamp(metres, 0, level.size()));
        }
    }

    @Verb(
            name = "test.spawn",
            label = "Spawn",
            reversible = false,
            doc = "A test order: makes a unit or building in the match, and not in the level.")
    public record Spawn(
            @Doc("A unit or building.") String type,
            @Doc("[x, z].") Point at,

            @Doc("Who owns it.") @Range(min = 0, max = Player.HOSTILE) @Default("1")
            int player)
            implements Action {
        @Override
        public Object run(Desk desk) {
            MatchRunner runner = desk.matches().runner();
            Amendment era = runner.views().era();
            List<String> bodies = bodies(era.catalog());
            if (!bodies.contains(era.catalog().current(type))) {
                throw new BadInput("", "there is no unit or building \"" + type + "\"", Spelling.hint(type, bodies));
            }
            int size = era.level().size();
            runner.submit(Order.test(
                    Order.Test.SPAWN,
                    player,
                    new long[0],
                    Fixed.of(Math.clamp(at.x(), 0, size)),
                    Fixed.of(Math.clamp(at.z(), 0, size)),
                    type));
            return DONE;
        }

        /** The types that can be spawned. */
        public static List<String> bodies(Catalog catalog) {
            return catalog.names(kind -> kind == Kind.UNIT || kind == Kind.BUILDING);
        }
    }

    @Verb(
            name = "test.kill",
            label = "Kill",
            reversible = false,
            doc = "A test order: units die, whoever owns them, and the rules and triggers hear of it.")
    public record Kill(@Doc(UNITS) List<EntityId> ids) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.matches().runner().submit(Order.test(Order.Test.KILL, 0, values(ids), 0, 0, ""));
            return DONE;
        }
    }

    @Verb(
            name = "test.switch",
            label = "Switch player",
            reversible = false,
            doc = "A test order: you take a player's side, and the computer stops playing it.")
    public record Switch(
            @Doc("From 1.") @Range(min = 1, max = Player.MOST)
            int player) implements Action {
        @Override
        public Object run(Desk desk) {
            MatchRunner runner = desk.matches().runner();
            Level level = runner.views().era().level();
            if (player > level.players().size() || level.player(player).control() == Player.Control.CLOSED) {
                throw new BadInput(
                        "", "player " + player + " is not in this match", "Give one of the level's open players");
            }
            runner.submit(Order.test(Order.Test.SWITCH, player, new long[0], 0, 0, ""));
            return DONE;
        }
    }

    @Verb(
            name = "test.order",
            label = "Give a test order",
            reversible = false,
            doc =
                    "One of the orders that the game's code marks @TestOrder, such as the sample's grantResources and buildAtOnce.")
    public record Give(
            @Doc("The order's name.") String name,

            @Doc("Who gives it.") @Range(min = 1, max = Player.MOST) @Default("1")
            int player,

            @Doc(UNITS) @Default("[]") List<EntityId> ids,

            @Doc("Its fields, where they differ from their defaults.") @Default("{}")
            Fields fields)
            implements Action {
        @Override
        public Object run(Desk desk) {
            GameModule module = desk.matches().ask(Match::module);
            Set<String> known = module.testOrders().keySet();
            if (!known.contains(name)) {
                throw new BadInput(
                        "",
                        "the game has no test order \"" + name + "\"",
                        known.isEmpty() ? "Mark one of its orders @TestOrder" : Spelling.hint(name, known));
            }
            String words = CodeVerbs.wordsOf(module, Fields.of(name, fields));
            desk.matches().runner().submit(Order.test(Order.Test.GAME, player, values(ids), 0, 0, words));
            return DONE;
        }
    }

    private static long[] values(List<EntityId> ids) {
        return ids.stream().mapToLong(EntityId::value).toArray();
    }
}
