package dev.sandtable.game;

import dev.sandtable.api.Api;
import dev.sandtable.api.Player;
import dev.sandtable.api.Story;
import dev.sandtable.api.Text;
import dev.sandtable.api.Type;
import dev.sandtable.api.Unit;
import dev.sandtable.api.Vec;
import dev.sandtable.code.Words;
import dev.sandtable.level.CameraPath;
import java.util.Optional;

/** One player's story, to change. */
final class Telling extends Told implements Story {
    Telling(Stage stage, int player) {
        super(stage, player);
    }

    @Override
    public void say(Text speaker, Type portrait, Text text, Type voice, double seconds) {
        Text name = speaker.isEmpty() && portrait.exists() ? Text.of(portrait.title()) : speaker;
        queue(name, portrait, player, text, voice, seconds);
    }

    @Override
    public void say(Text speaker, Unit portrait, Text text, Type voice, double seconds) {
        if (((UnitRef) portrait).find() < 0) {
            queue(speaker, stage.typeOf(""), player, text, voice, seconds);
            return;
        }
        Text own = Text.of(portrait.name().isEmpty() ? portrait.type().title() : portrait.name());
        queue(
                speaker.isEmpty() ? own : speaker,
                portrait.type(),
                portrait.owner().number(),
                text,
                voice,
                seconds);
    }

    private void queue(Text speaker, Type portrait, int side, Text text, Type voice, double seconds) {
        Words body = words(speaker);
        Texts.write(text, body);
        body.putText(portrait.name());
        body.put(side);
        body.putText(voice.name());
        int start = stage.stories.lines.freeAt(player, now());
        stage.stories.lines.add(player, new Notes.Note("", start, after(start, seconds), body));
    }

    @Override
    public void silence() {
        stage.stories.lines.clear(player);
    }

    @Override
    public void addObjective(String name, Text text, boolean optional) {
        keep(new Goal(name, text, optional, Status.OPEN, 0, 0, now()));
    }

    @Override
    public void setStatus(String objective, Status status) {
        objective(objective)
                .filter(old -> old.status() != status)
                .ifPresent(old -> keep(
                        new Goal(objective, old.text(), old.isOptional(), status, old.done(), old.total(), now())));
    }

    @Override
    public void setProgress(String objective, int done, int total) {
        int most = Math.max(0, total);
        objective(objective)
                .ifPresent(old -> keep(new Goal(
                        objective,
                        old.text(),
                        old.isOptional(),
                        old.status(),
                        Math.clamp(done, 0, most),
                        most,
                        old.changed())));
    }

    private Optional<Objective> objective(String name) {
        return objectives().stream().filter(each -> each.name().equals(name)).findFirst();
    }

    private void keep(Goal goal) {
        Words body = words(goal.text());
        body.put(goal.isOptional() ? 1 : 0);
        body.put(STATUSES.indexOf(goal.status()));
        body.put(goal.done());
        body.put(goal.total());
        stage.stories.objectives.put(player, new Notes.Note(goal.name(), goal.changed(), Notes.NEVER, body));
    }

    @Override
    public void removeObjective(String name) {
        stage.stories.objectives.remove(player, name);
    }

    @Override
    public void showCounter(String name, Text text) {
        stage.stories.counters.put(player, new Notes.Note(name, now(), Notes.NEVER, words(text)));
    }

    @Override
    public void showCountdown(String name, Text text, double seconds) {
        stage.stories.counters.put(player, new Notes.Note(name, now(), after(now(), seconds), words(text)));
    }

    @Override
    public void hideCounter(String name) {
        stage.stories.counters.remove(player, name);
    }

    @Override
    public void ping(Vec place, int colour, double seconds) {
        Words body = words(place);
        body.put(colour & 0xffffff);
        stage.stories.pings.add(player, new Notes.Note("", now(), after(now(), seconds), body));
    }

    @Override
    public void moveCamera(Vec place, double seconds) {
        int end = seconds > 0 ? after(now(), seconds) : now();
        stage.stories.singles.put(player, new Notes.Note(Stories.CAMERA, now(), end, words(place)));
    }

    @Override
    public void playCutScene(String path) {
        CameraPath found = stage.level.mission().cameras().stream()
                .filter(each -> each.id().toString().equals(path) || each.name().equals(path))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the level has no camera path \"" + path + "\""));
        int start = stage.stories.cutScenes.freeAt(player, now());
        stage.stories.cutScenes.add(
                player, new Notes.Note(found.id().toString(), start, after(start, found.seconds()), new Words()));
    }

    @Override
    public void end(Player.Outcome outcome, Text message) {
        if (outcome != Player.Outcome.PLAYING && stage.standings.outcome(player) == Player.Outcome.PLAYING) {
            stage.standings.set(player, outcome);
            stage.stories.singles.put(player, new Notes.Note(Stories.ENDING, now(), Notes.NEVER, words(message)));
        }
    }

    @Override
    public void setNextLevel(String name) {
        var body = new Words();
        body.putText(name);
        stage.stories.singles.put(player, new Notes.Note(Stories.NEXT_LEVEL, now(), Notes.NEVER, body));
    }

    /** At least a tick later. */
    static int after(int tick, double seconds) {
        return Math.clamp(tick + (long) Math.max(1, Api.ticks(Math.min(seconds, 1e7))), 0, Notes.NEVER - 1);
    }

    private int now() {
        return stage.sim.ticks();
    }

    private static Words words(Text text) {
        var words = new Words();
        Texts.write(text, words);
        return words;
    }

    private Words words(Vec place) {
        var words = new Words();
        words.put(stage.onMap(place.x()));
        words.put(stage.onMap(place.z()));
        return words;
    }
}
