package dev.sandtable.edit.play;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Fixed;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Lookup;
import dev.sandtable.edit.Vantage;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Player;
import dev.sandtable.level.Point;
import dev.sandtable.level.Terrain;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.match.MatchView;
import dev.sandtable.match.Replay;
import dev.sandtable.match.ReplayFile;
import dev.sandtable.sim.Order;
import dev.sandtable.verb.Verb;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Playing the level as it stands. Every match records itself. */
public final class PlayVerbs {
    private static final String ANSWER = " Answers {tick, units, checksum}.";

    private static final String ARRIVE =
            "False pauses the match and answers true at once, and a later seek overtakes this one.";

    private PlayVerbs() {}

    @Verb(
            name = "play.start",
            label = "Play",
            reversible = false,
            doc = "Starts a match of the open level, unsaved changes too, paused at tick 0." + ANSWER)
    public record Start(
            @Doc("The same seed and orders give the same match.") @Default("1")
            long seed,

            @Doc("Whose side to take. Default: the first human's.") @Range(min = 1, max = Player.MOST) @Nullable
            Integer player,

            @Doc("Whether to watch, while the computer plays the human sides.") @Default("false")
            boolean observer,

            @Doc("False shows everything.") @Default("true") boolean fog,

            @Doc("[x, z]: where the view starts. Default: at the player's start.") @Nullable
            Point at,

            @Doc("Whether the player's units move there, by a recorded order.") @Default("false")
            boolean bring)
            implements Action {
        public Start(long seed) {
            this(seed, null, false, true, null, false);
        }

        @Override
        public Object run(Desk desk) {
            if (bring && at == null) {
                throw new BadInput("", "\"at\" is missing", "Give [x, z], to bring the units to");
            } else if (player != null) {
                Vantage.requirePlayer(player, desk.document().level());
            }
            var vantage = new Vantage(player == null ? 0 : player, observer, at != null, Optional.ofNullable(at));
            desk.takeInBeforePlay();
            desk.matches()
                    .start(
                            new Match(
                                    desk.document().level(),
                                    desk.document().catalog(),
                                    desk.code().toPlay(),
                                    seed,
                                    desk.matches().breakpoints()),
                            Optional.empty(),
                            vantage);
            desk.matches().showFog(fog);
            vantage.opening(desk.document().level(), bring)
                    .forEach(desk.matches().runner()::submit);
            return desk.matches().ask(PlayVerbs::position);
        }
    }

    @Verb(
            name = "play.step",
            label = "Step",
            reversible = false,
            doc = "Pauses, and runs some ticks; there are 60 to a second." + ANSWER)
    public record StepTicks(
            @Doc("How many.") @Range(min = 0, max = Match.MOST_TICKS) @Default("1")
            int ticks) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.matches().runner().setPaused(true);
            desk.matches().step(ticks);
            return desk.matches().ask(PlayVerbs::position);
        }
    }

    @Verb(
            name = "play.seek",
            label = "Seek",
            reversible = false,
            doc = "Goes back or forward to a tick, with the same orders." + ANSWER)
    public record Seek(
            @Doc("From 0.") @Range(min = 0, max = Match.MOST_TICKS)
            int tick,

            @Doc(ARRIVE) @Default("true") boolean arrive)
            implements Action {
        @Override
        public Object run(Desk desk) {
            return go(desk, _ -> tick, arrive);
        }
    }

    @Verb(
            name = "play.skip",
            label = "Skip",
            reversible = false,
            doc = "Seeks back or forward by some ticks, but never to before the recording's start." + ANSWER)
    public record Skip(
            @Doc("Below 0 goes back.") @Range(min = -Match.MOST_TICKS, max = Match.MOST_TICKS)
            int ticks,

            @Doc(ARRIVE) @Default("true") boolean arrive)
            implements Action {
        @Override
        public Object run(Desk desk) {
            int first = desk.matches().timeline().first();
            return go(desk, from -> Math.max(first, from + ticks), arrive);
        }
    }

    private static Object go(Desk desk, IntUnaryOperator aim, boolean arrive) {
        if (!arrive) {
            desk.matches().runner().headFor(aim);
            return Action.DONE;
        }
        desk.matches().seek(aim);
        return desk.matches().ask(PlayVerbs::position);
    }

    @Verb(
            name = "play.stop",
            label = "Stop",
            reversible = false,
            doc =
                    "Ends the match, if one is running. The level keeps its edits, and nothing that happened in the match.")
    public record Stop() implements Action {
        @Override
        public Object run(Desk desk) {
            desk.matches().stop();
            return DONE;
        }
    }

    @Verb(
            name = "play.pause",
            label = "Pause",
            reversible = false,
            doc = "Pauses the match, or in the editor lets it run." + ANSWER)
    public record Pause(
            @Doc("False lets it run.") @Default("true") boolean paused) implements Action {
        @Override
        public Object run(Desk desk) {
            if (paused) {
                desk.matches().runner().setPaused(true);
            } else {
                desk.matches().resume();
            }
            return desk.matches().ask(PlayVerbs::position);
        }
    }

    @Verb(
            name = "play.speed",
            label = "Set speed",
            reversible = false,
            doc = "Sets how fast the match runs in the editor. It never changes the result.")
    public record Speed(
            @Doc("1 is real time.") @Range(min = MatchRunner.SLOWEST, max = MatchRunner.FASTEST)
            double speed) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.matches().runner().setSpeed(speed);
            return DONE;
        }
    }

    @Verb(
            name = "play.fog",
            label = "Fog of war",
            reversible = false,
            doc =
                    "Shows or lifts the fog of war in the editor. It never changes the result. A match starts with it, and a replay without.")
    public record ShowFog(
            @Doc("False shows everything.") @Default("true") boolean shown) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.matches().showFog(shown);
            return DONE;
        }
    }

    @Verb(
            name = "play.order",
            label = "Give an order",
            reversible = false,
            doc = "Orders units, from the next tick. It is ignored for any that is dead or another player's.")
    public record GiveOrder(
            @Doc("What they do.") Order.Kind order,

            @Doc("Who gives it.") @Range(min = 1, max = Player.MOST)
            int player,

            @Doc("The units, by the ids of their entities.") List<EntityId> ids,

            @Doc("[x, z], for move, attack-move and patrol.") @Nullable
            Point to,

            @Doc("Whom to attack or follow.") @Nullable EntityId target,

            @Doc("Whether it waits for their other orders.") @Default("false")
            boolean queued,

            @Doc("The control group that they become, for group.") @Range(min = 0, max = 9) @Default("1")
            int group,

            @Doc("For game: one of the game's own orders, as {name: {its fields}}.") @Nullable
            Fields game)
            implements Action {
        @Override
        public Object run(Desk desk) {
            long[] units = ids.stream().mapToLong(EntityId::value).toArray();
            if (order == Order.Kind.EDIT || order == Order.Kind.TEST) {
                throw new BadInput(
                        "", "a player cannot give that order", "Edit the level, or use one of the test verbs");
            } else if (order == Order.Kind.GAME) {
                Order own = Order.game(
                        player, units, CodeVerbs.wordsOf(desk.matches().ask(Match::module), game));
                desk.matches().runner().submit(queued ? own.afterwards() : own);
                return DONE;
            } else if (to == null
                    && (order == Order.Kind.MOVE || order == Order.Kind.ATTACK_MOVE || order == Order.Kind.PATROL)) {
                throw new BadInput("", "\"to\" is missing", "Give [x, z]");
            } else if (target == null && (order == Order.Kind.ATTACK || order == Order.Kind.FOLLOW)) {
                throw new BadInput("", "\"target\" is missing", "Give an entity's id");
            }
            desk.matches()
                    .runner()
                    .submit(new Order(
                            order,
                            player,
                            units,
                            to == null ? 0 : fixed(to.x()),
                            to == null ? 0 : fixed(to.z()),
                            order == Order.Kind.GROUP ? group : target == null ? 0 : target.value(),
                            queued));
            return DONE;
        }

        /** A point far off the map stays off it. */
        private static int fixed(double metres) {
            return Fixed.of(Math.clamp(metres, -1, Terrain.MAX_SIZE + 1));
        }
    }

    @Verb(
            name = "play.units",
            label = "List units",
            doc =
                    "Answers [{id, type, player, x, z, health, activity}]: the match's units and buildings, health from 0 to 1.")
    public record Units() implements Action {
        @Override
        public Object run(Desk desk) {
            MatchView view = desk.matches().ask(Match::census);
            return IntStream.range(0, view.units.count)
                    .mapToObj(i -> Fields.of("id", new EntityId(view.units.id[i]))
                            .with("type", view.typeNames().get(view.units.type[i]))
                            .with("player", view.units.player[i])
                            .with("x", Point.toMillimetre(view.units.x[i]))
                            .with("z", Point.toMillimetre(view.units.z[i]))
                            .with("health", view.units.health[i])
                            .with("activity", view.units.activity[i]))
                    .toList();
        }
    }

    @Verb(
            name = "play.record",
            label = "Save replay",
            reversible = false,
            doc = "Writes the running match so far, or else the last one, as a replay.")
    public record SaveReplay(@Doc("The file to write.") String file) implements Action {
        @Override
        public Object run(Desk desk) {
            ReplayFile.write(Lookup.file(file), desk.matches().recording());
            return DONE;
        }
    }

    @Verb(
            name = "play.replay",
            label = "Watch replay",
            reversible = false,
            doc = "Starts a replay, paused at tick 0. Once a checksum differs, answers hold divergedAt too." + ANSWER)
    public record Watch(
            @Doc("Default: the last match played.") @Nullable
            String file) implements Action {
        @Override
        public Object run(Desk desk) {
            Replay replay = file == null ? desk.matches().recording() : ReplayFile.read(Lookup.file(file));
            desk.matches()
                    .start(
                            Match.of(
                                    replay,
                                    replay.code().equals(Replay.NO_CODE)
                                            ? GameModule.NONE
                                            : desk.code().toPlay()),
                            Optional.of(replay),
                            Vantage.WATCHER);
            return desk.matches().ask(PlayVerbs::position);
        }
    }

    static Fields position(Match match) {
        return Fields.of("tick", match.tick())
                .with("units", match.units())
                .with("checksum", match.checksum())
                .with("unverifiable", match.whyUnverifiable().orElse(null))
                .with(
                        "divergedAt",
                        match.divergedAt().isPresent() ? match.divergedAt().getAsInt() : null);
    }
}
