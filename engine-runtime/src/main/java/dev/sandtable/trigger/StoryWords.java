package dev.sandtable.trigger;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Game;
import dev.sandtable.api.Kinds;
import dev.sandtable.api.Narrative;
import dev.sandtable.api.Player;
import dev.sandtable.api.Range;
import dev.sandtable.api.Story;
import dev.sandtable.api.Text;
import dev.sandtable.api.TriggerAction;
import dev.sandtable.api.TriggerEvent;
import dev.sandtable.api.TriggerValue;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Unset;
import dev.sandtable.api.Vec;
import dev.sandtable.api.World;
import dev.sandtable.level.CameraPath;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The words for what a mission tells a player: dialogue, objectives, counters, the camera and the ending. */
final class StoryWords {
    private static final String DIALOGUE = "Dialogue";
    private static final String OBJECTIVES = "Objectives";
    private static final String CAMERA = "Camera";
    private static final String ENDING = "Winning and losing";
    private static final int PLAYER_BITS = 4;

    /** How much an objective matters. */
    enum Need {
        MAIN,
        OPTIONAL
    }

    /** The colour of a ping. */
    enum Signal {
        GOLD(0xffd84a),
        RED(0xff4a3d),
        GREEN(0x5be36b),
        BLUE(0x58b4ff);

        private final int rgb;

        Signal(int rgb) {
            this.rgb = rgb;
        }
    }

    private StoryWords() {}

    @TriggerAction(
            name = "dialogue.say",
            category = DIALOGUE,
            value = "{character} says {text} to {player} for {seconds} seconds, with {voice} and {speaker}")
    @Doc("Queues a line of dialogue, and goes on at once.")
    static void say(
            Game game,
            @Doc("The type whose picture and title go with the line.")
                    @Unset("A narrator")
                    @Kinds({"data", "unit", "building"})
                    Optional<Type> character,
            Text text,
            @Default("1") Player player,
            @Default("4") @Range(min = 0.1, max = 600, unit = "s") double seconds,
            @Unset("no voice") @Kinds("sound") Optional<Type> voice,
            @Doc("The name above the line.") @Unset("the usual name") Optional<Text> speaker) {
        Type none = game.type("");
        game.story(player).say(speaker.orElse(Text.EMPTY), character.orElse(none), text, voice.orElse(none), seconds);
    }

    @TriggerAction(
            name = "dialogue.unitSays",
            category = DIALOGUE,
            value = "The unit {unit} says {text} to {player} for {seconds} seconds, with {voice} and {speaker}")
    @Doc("Queues a line of dialogue with a unit's picture and name, and goes on at once.")
    static void unitSays(
            Game game,
            Unit unit,
            Text text,
            @Default("1") Player player,
            @Default("4") @Range(min = 0.1, max = 600, unit = "s") double seconds,
            @Unset("no voice") @Kinds("sound") Optional<Type> voice,
            @Doc("The name above the line.") @Unset("the usual name") Optional<Text> speaker) {
        game.story(player).say(speaker.orElse(Text.EMPTY), unit, text, voice.orElse(game.type("")), seconds);
    }

    @TriggerAction(
            name = "dialogue.wait",
            category = DIALOGUE,
            value = "Wait until the dialogue of {player} is over",
            until = "isDialogueOver")
    @Doc("Until every queued line has been spoken, or a cut-scene is skipped.")
    static long waitForDialogue(Game game, @Default("1") Player player) {
        return ticket(game, player);
    }

    static boolean isDialogueOver(Game game, long ticket) {
        return isOver(game, ticket, Narrative::line);
    }

    @TriggerAction(name = "dialogue.clear", category = DIALOGUE, value = "Cut off the dialogue of {player}")
    @Doc("Drops the line on the screen, and those that wait.")
    static void silence(Game game, @Default("1") Player player) {
        game.story(player).silence();
    }

    @TriggerValue(name = "dialogue.showing", category = DIALOGUE, value = "{player} is being spoken to")
    @Doc("Whether a line of dialogue is on the screen.")
    static boolean isSpeaking(World world, @Default("1") Player player) {
        return world.narrative(player).line().isPresent();
    }

    @TriggerAction(
            name = "message.show",
            category = DIALOGUE,
            value = "Show {player} the message {text} for {seconds} seconds")
    @Doc("A line with no speaker, which takes its turn in the dialogue.")
    static void message(
            Game game,
            @Default("1") Player player,
            Text text,
            @Default("3") @Range(min = 0.1, max = 600, unit = "s") double seconds) {
        game.story(player).say(Text.EMPTY, game.type(""), text, game.type(""), seconds);
    }

    @TriggerAction(
            name = "objective.add",
            category = OBJECTIVES,
            value = "Give {player} the {need} objective {name}: {text}")
    @Doc("In place of any of that name.")
    static void addObjective(
            Game game,
            @Default("1") Player player,
            @Default("main") Need need,
            @Doc("What other actions call it. Players never see this.") @Default("goal") String name,
            Text text) {
        game.story(player).addObjective(name, text, need == Need.OPTIONAL);
    }

    @TriggerAction(
            name = "objective.complete",
            category = OBJECTIVES,
            value = "Complete the objective {name} of {player}")
    @Doc("It stays in the list, ticked. This does not win the match.")
    static void complete(Game game, @Default("goal") String name, @Default("1") Player player) {
        storyWith(game, player, name).setStatus(name, Narrative.Status.COMPLETED);
    }

    @TriggerAction(name = "objective.fail", category = OBJECTIVES, value = "Fail the objective {name} of {player}")
    @Doc("It stays in the list, crossed. This does not lose the match.")
    static void fail(Game game, @Default("goal") String name, @Default("1") Player player) {
        storyWith(game, player, name).setStatus(name, Narrative.Status.FAILED);
    }

    @TriggerAction(
            name = "objective.progress",
            category = OBJECTIVES,
            value = "Show {done} of {total} on the objective {name} of {player}")
    @Doc("Such as 3/10. Reaching the total does not complete it.")
    static void progress(
            Game game,
            @Default("0") int done,
            @Default("10") int total,
            @Default("goal") String name,
            @Default("1") Player player) {
        storyWith(game, player, name).setProgress(name, done, total);
    }

    @TriggerAction(name = "objective.remove", category = OBJECTIVES, value = "Remove the objective {name} of {player}")
    @Doc("It leaves the list.")
    static void removeObjective(Game game, @Default("goal") String name, @Default("1") Player player) {
        storyWith(game, player, name).removeObjective(name);
    }

    @TriggerValue(name = "objective.is", category = OBJECTIVES, value = "the objective {name} of {player} is {status}")
    @Doc("False if there is none of that name.")
    static boolean objectiveIs(
            World world,
            @Default("goal") String name,
            @Default("1") Player player,
            @Default("completed") Narrative.Status status) {
        return world.narrative(player).objectives().stream()
                .anyMatch(each -> each.name().equals(name) && each.status() == status);
    }

    @TriggerAction(
            name = "counter.show",
            category = OBJECTIVES,
            value = "Show {player} the counter {name}: {text} with {first} and {second}")
    @Doc("In the text, {1} and {2} stand for the values, as in \"Wave {1} of {2}\". Show it again when they change.")
    static void showCounter(
            Game game,
            @Default("1") Player player,
            @Doc("What other actions call it. Players never see this.") @Default("counter") String name,
            Text text,
            @Unset("no value") Optional<Text> first,
            @Unset("no other") Optional<Text> second) {
        game.story(player)
                .showCounter(
                        name,
                        text.with(Stream.concat(first.stream(), second.stream()).toArray(Text[]::new)));
    }

    @TriggerAction(
            name = "counter.countdown",
            category = OBJECTIVES,
            value = "Show {player} the countdown {name}: {text} from {seconds} seconds")
    @Doc("The time left follows the text, or takes the place of {1}. It goes when it runs out.")
    static void showCountdown(
            Game game,
            @Default("1") Player player,
            @Doc("What other actions call it. Players never see this.") @Default("countdown") String name,
            Text text,
            @Default("30") @Range(min = 0, max = 86_400, unit = "s") double seconds) {
        game.story(player).showCountdown(name, text, seconds);
    }

    @TriggerAction(name = "counter.hide", category = OBJECTIVES, value = "Hide the counter {name} of {player}")
    @Doc("Or the countdown of that name.")
    static void hideCounter(Game game, @Default("counter") String name, @Default("1") Player player) {
        game.story(player).hideCounter(name);
    }

    @TriggerAction(
            name = "minimap.ping",
            category = OBJECTIVES,
            value = "Ping {at} in {colour} for {player} for {seconds} seconds")
    @Doc("On the minimap, and on the ground.")
    static void ping(
            Game game,
            Vec at,
            @Default("gold") Signal colour,
            @Default("1") Player player,
            @Default("4") @Range(min = 0.1, max = 3600, unit = "s") double seconds) {
        game.story(player).ping(at, colour.rgb, seconds);
    }

    @TriggerAction(
            name = "camera.move",
            category = CAMERA,
            value = "Move the camera of {player} to {to} over {seconds} seconds")
    @Doc("It keeps its angle and zoom. During a cut-scene, this is where the camera returns to.")
    static void moveCamera(
            Game game,
            @Default("1") Player player,
            Vec to,
            @Default("1") @Range(min = 0, max = 60, unit = "s") double seconds) {
        game.story(player).moveCamera(to, seconds);
    }

    @TriggerAction(name = "cutScene.play", category = CAMERA, value = "Play the cut-scene {path} to {player}")
    @Doc(
            "After any that is playing, and goes on at once. The match runs on, but the player gives no orders, and may skip it.")
    static void playCutScene(Game game, CameraPath path, @Default("1") Player player) {
        game.story(player).playCutScene(path.id().toString());
    }

    @TriggerAction(
            name = "cutScene.wait",
            category = CAMERA,
            value = "Wait until the cut-scene of {player} is over",
            until = "isCutSceneOver")
    @Doc("Until every queued cut-scene has been played, or the player skips.")
    static long waitForCutScene(Game game, @Default("1") Player player) {
        return ticket(game, player);
    }

    static boolean isCutSceneOver(Game game, long ticket) {
        return isOver(game, ticket, Narrative::cutScene);
    }

    @TriggerValue(name = "cutScene.playing", category = CAMERA, value = "{player} is watching a cut-scene")
    @Doc("From the moment that it is played.")
    static boolean isWatching(World world, @Default("1") Player player) {
        return world.narrative(player).cutScene().isPresent();
    }

    @TriggerValue(name = "cutScene.wasSkipped", category = CAMERA, value = "{player} skipped the last cut-scene")
    @Doc("The one that ended last.")
    static boolean wasSkipped(World world, @Default("1") Player player) {
        return world.narrative(player)
                .lastCutScene()
                .filter(Narrative.CutScene::wasSkipped)
                .isPresent();
    }

    @TriggerEvent(name = "cutScene.ends", category = CAMERA, value = "{path} ends for {player}")
    @Doc("Whether it was played through or skipped. Those that were queued behind a skipped one never start or end.")
    static boolean ends(
            World world,
            EventWords.Ticked event,
            @Unset("A cut-scene") Optional<CameraPath> path,
            @Default("1") Player player) {
        return world.narrative(player)
                .lastCutScene()
                .filter(last -> last.end() == world.tick()
                        && EventWords.is(path.map(each -> each.id().toString()), last.path()))
                .isPresent();
    }

    @TriggerEvent(name = "cutScene.skipped", category = CAMERA, value = "{player} skips {path}")
    @Doc("Use it to put units where the cut-scene would have left them.")
    static boolean skips(
            World world,
            EventWords.Ticked event,
            @Default("1") Player player,
            @Unset("a cut-scene") Optional<CameraPath> path) {
        return ends(world, event, path, player) && wasSkipped(world, player);
    }

    @TriggerAction(name = "player.win", category = ENDING, value = "Make {player} win, with {message}")
    @Doc(
            "The verdict shows once the dialogue and any cut-scene are over. It does nothing to a player who has won or lost.")
    static void win(Game game, @Default("1") Player player, @Unset("no message") Optional<Text> message) {
        game.story(player).end(Player.Outcome.WON, message.orElse(Text.EMPTY));
    }

    @TriggerAction(name = "player.lose", category = ENDING, value = "Make {player} lose, with {message}")
    @Doc(
            "The verdict shows once the dialogue and any cut-scene are over. It does nothing to a player who has won or lost.")
    static void lose(Game game, @Default("1") Player player, @Unset("no message") Optional<Text> message) {
        game.story(player).end(Player.Outcome.LOST, message.orElse(Text.EMPTY));
    }

    @TriggerAction(
            name = "level.next",
            category = ENDING,
            value = "Make {player} win and go to the next level, {level}, with {message}")
    @Doc("The game offers Continue, which starts that level. A player who has already won is only offered it.")
    static void nextLevel(
            Game game,
            @Default("1") Player player,
            @Kinds("level") String level,
            @Unset("no message") Optional<Text> message) {
        game.story(player).setNextLevel(level);
        win(game, player, message);
    }

    /** A mistyped name would otherwise fail unseen. */
    private static Story storyWith(Game game, Player player, String objective) {
        Story story = game.story(player);
        if (story.objectives().stream().noneMatch(each -> each.name().equals(objective))) {
            game.log(player.name() + " has no objective named \"" + objective + "\"");
        }
        return story;
    }

    /** Who is waited for, and since when. */
    private static long ticket(Game game, Player player) {
        return (long) game.tick() << PLAYER_BITS | player.number();
    }

    /** A skip ends the wait, even if another trigger has answered it with something new. */
    private static boolean isOver(Game game, long ticket, Function<Narrative, Optional<?>> showing) {
        Narrative story = game.narrative(game.player((int) ticket & ((1 << PLAYER_BITS) - 1)));
        return showing.apply(story).isEmpty()
                || story.lastCutScene()
                        .filter(last -> last.wasSkipped() && last.end() > ticket >> PLAYER_BITS)
                        .isPresent();
    }
}
