package dev.sandtable.trigger;

import dev.sandtable.api.Api;
import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Game;
import dev.sandtable.api.Kinds;
import dev.sandtable.api.Player;
import dev.sandtable.api.Range;
import dev.sandtable.api.TriggerAction;
import dev.sandtable.api.TriggerValue;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unset;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import dev.sandtable.level.Trigger;
import java.util.List;
import java.util.Optional;

/** Time, triggers, players, sounds and effects. */
final class MatchWords {
    private static final String TIME = "Time";
    private static final String TRIGGERS = "Triggers";
    private static final String PLAYERS = "Players";
    private static final String SHOW = "Sounds and effects";

    /** So that a runaway loop writes a thousand lines, not a hundred thousand. */
    private static final int LOG_STEPS = 2000;

    private MatchWords() {}

    @TriggerValue(name = "time.now", category = TIME, value = "the seconds since the start")
    @Doc("Of play, with a fraction.")
    static double now(World world) {
        return world.tick() / (double) Api.TICKS_PER_SECOND;
    }

    @TriggerAction(
            name = "timer.start",
            category = TIME,
            value = "Start {timer} for {seconds} seconds, repeating: {repeats}")
    @Doc("A timer is a variable of that type. One that is running starts again.")
    static void start(
            Machine machine,
            Timer timer,
            @Default("30") @Range(min = 0, max = 86_400, unit = "s") double seconds,
            @Default("false") boolean repeats) {
        machine.timers.start(timer, Math.max(1, Api.ticks(seconds)), repeats);
    }

    @TriggerAction(name = "timer.stop", category = TIME, value = "Stop {timer}")
    @Doc("With no event.")
    static void stop(Machine machine, Timer timer) {
        machine.timers.stop(timer);
    }

    @TriggerAction(name = "timer.pause", category = TIME, value = "Pause {timer}")
    @Doc("It keeps the time that it has left.")
    static void pause(Machine machine, Timer timer) {
        machine.timers.pause(timer, true);
    }

    @TriggerAction(name = "timer.resume", category = TIME, value = "Resume {timer}")
    @Doc("After a pause.")
    static void resume(Machine machine, Timer timer) {
        machine.timers.pause(timer, false);
    }

    @TriggerValue(name = "timer.left", category = TIME, value = "the seconds left on {timer}")
    @Doc("0 once it has ended.")
    static double left(Machine machine, Timer timer) {
        return machine.timers.left(timer) / (double) Api.TICKS_PER_SECOND;
    }

    @TriggerValue(name = "timer.running", category = TIME, value = "{timer} is running")
    @Doc("Started, and neither paused nor ended.")
    static boolean running(Machine machine, Timer timer) {
        return machine.timers.isRunning(timer);
    }

    @TriggerAction(name = "trigger.on", category = TRIGGERS, value = "Turn on {trigger}")
    @Doc("It hears its events again, even if it fires only once.")
    static void on(Machine machine, Trigger trigger) {
        machine.board.turn(machine.routineOf(trigger), true);
    }

    @TriggerAction(name = "trigger.off", category = TRIGGERS, value = "Turn off {trigger}")
    @Doc("It hears no more events. Runs that have begun go on.")
    static void off(Machine machine, Trigger trigger) {
        machine.board.turn(machine.routineOf(trigger), false);
    }

    @TriggerValue(name = "trigger.is-on", category = TRIGGERS, value = "{trigger} is on")
    @Doc("Whether it hears its events.")
    static boolean isOn(Machine machine, Trigger trigger) {
        return machine.board.isOn(machine.routineOf(trigger));
    }

    @TriggerValue(name = "trigger.count", category = TRIGGERS, value = "the number of times {trigger} has fired")
    @Doc("With its conditions true. A run that has begun counts.")
    static int count(Machine machine, Trigger trigger) {
        return machine.board.get(Board.FIRED, machine.routineOf(trigger));
    }

    @TriggerAction(name = "log", category = TRIGGERS, value = "Write {text} to the console")
    @Doc("For the designer. With no window, it goes to standard error.")
    static void log(Machine machine, String text) {
        machine.spend(LOG_STEPS);
        machine.host.game().log(text);
    }

    @TriggerValue(name = "player.is", category = PLAYERS, value = "the player {player} is {other}")
    @Doc("Whether they are the same player.")
    static boolean same(Player player, @Default("1") Player other) {
        return player.equals(other);
    }

    @TriggerValue(name = "player.is-enemy", category = PLAYERS, value = "{player} is an enemy of {other}")
    @Doc("The neutral are nobody's.")
    static boolean enemy(Player player, @Default("1") Player other) {
        return player.isEnemyOf(other);
    }

    @TriggerValue(name = "player.is-ally", category = PLAYERS, value = "{player} is an ally of {other}")
    @Doc("True of itself too.")
    static boolean ally(Player player, @Default("1") Player other) {
        return player.isAllyOf(other);
    }

    @TriggerValue(name = "player.sees", category = PLAYERS, value = "{player} sees {point}")
    @Doc("Now, through the fog of war.")
    static boolean sees(@Default("1") Player player, Vec point) {
        return player.sees(point);
    }

    @TriggerValue(name = "player.outcome", category = PLAYERS, value = "the outcome for {player} is {outcome}")
    @Doc("Whether it has won, has lost or still plays.")
    static boolean outcome(@Default("1") Player player, @Default("playing") Player.Outcome outcome) {
        return player.outcome() == outcome;
    }

    @TriggerValue(name = "player.controlled", category = PLAYERS, value = "the control of {player} is {control}")
    @Doc("Who gives its orders.")
    static boolean controlled(Player player, @Default("human") Player.Control control) {
        return player.control() == control;
    }

    @TriggerValue(name = "player.number", category = PLAYERS, value = "the number of the player {player}")
    @Doc("From 1 to 8; 0 for the neutral, and 9 for the hostile.")
    static int number(Player player) {
        return player.number();
    }

    @TriggerValue(name = "player.numbered", category = PLAYERS, value = "player number {number}")
    @Doc("0 is the neutral, and 9 the hostile.")
    static Player numbered(World world, @Default("1") @Range(min = 0, max = Player.HOSTILE) int number) {
        return world.player(number);
    }

    @TriggerValue(name = "player.start", category = PLAYERS, value = "the start location of {player}")
    @Doc("Nothing if the level has none for it.")
    static Optional<Vec> startOf(@Default("1") Player player) {
        return player.start();
    }

    @TriggerAction(name = "player.control", category = PLAYERS, value = "Set the AI of {player} to {control}")
    @Doc("Weak, normal and strong are the game's computer players. With nobody, its units only defend themselves.")
    static void control(Game game, @Default("2") Player player, @Default("normal") Player.Control control) {
        game.setControl(player, control);
    }

    @TriggerAction(name = "sound.at", category = SHOW, value = "Play the sound {sound} at {at}")
    @Doc("For those who see the place.")
    static void soundAt(Game game, @Kinds("sound") Type sound, Vec at) {
        game.sound(sound, at);
    }

    @TriggerAction(name = "sound.play", category = SHOW, value = "Play the sound {sound} for {player}")
    @Doc("From no place.")
    static void sound(Game game, @Kinds("sound") Type sound, @Unset("everyone") Optional<Player> player) {
        player.map(List::of).orElse(game.players()).forEach(listener -> game.sound(sound, listener));
    }

    @TriggerAction(name = "effect.play", category = SHOW, value = "Set off the effect {effect} at {at}")
    @Doc("It changes nothing in the match.")
    static void effect(Game game, @Kinds("effect") Type effect, Vec at) {
        game.effect(effect, at);
    }
}
