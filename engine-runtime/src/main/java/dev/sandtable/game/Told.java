package dev.sandtable.game;

import dev.sandtable.api.Api;
import dev.sandtable.api.Narrative;
import dev.sandtable.api.Player;
import dev.sandtable.api.Text;
import dev.sandtable.api.Type;
import dev.sandtable.api.Vec;
import dev.sandtable.core.schema.Colour;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** One player's story, to read. */
class Told implements Narrative {
    private record Spoken(Text speaker, Text text, Type portrait, Player side, Type voice, int start, int end)
            implements Line {}

    record Goal(String name, Text text, boolean isOptional, Status status, int done, int total, int changed)
            implements Objective {}

    private record Count(String name, Text text, OptionalInt end) implements Counter {}

    private record Signal(Vec place, int colour, int start, int end) implements Ping {}

    private record Shot(String path, int start, int end, boolean wasSkipped) implements CutScene {}

    /** The state holds positions in this, so it grows only at its end. */
    static final List<Status> STATUSES = List.of(Status.values());

    final Stage stage;
    final int player;

    Told(Stage stage, int player) {
        this.stage = stage;
        this.player = player;
    }

    @Override
    public Optional<Line> line() {
        return stage.stories
                .lines
                .first(player)
                .map(note -> new Spoken(
                        Texts.read(note.body()),
                        Texts.read(note.body()),
                        stage.typeOf(note.body().takeText()),
                        stage.playerOf(note.body().take()),
                        stage.typeOf(note.body().takeText()),
                        note.start(),
                        note.end()));
    }

    @Override
    public List<Objective> objectives() {
        return stage.stories.objectives.of(player).stream()
                .<Objective>map(note -> new Goal(
                        note.name(),
                        Texts.read(note.body()),
                        note.body().take() != 0,
                        STATUSES.get(note.body().take()),
                        note.body().take(),
                        note.body().take(),
                        note.start()))
                .toList();
    }

    @Override
    public List<Counter> counters() {
        return stage.stories.counters.of(player).stream().map(this::counter).toList();
    }

    private Counter counter(Notes.Note note) {
        Text text = Texts.read(note.body());
        if (note.end() == Notes.NEVER) {
            return new Count(note.name(), text, OptionalInt.empty());
        }
        int left = Math.ceilDiv(note.end() - stage.sim.ticks(), Api.TICKS_PER_SECOND);
        String clock = left / 60 + (left % 60 < 10 ? ":0" : ":") + left % 60;
        return new Count(note.name(), text.with(Text.of(clock)), OptionalInt.of(note.end()));
    }

    @Override
    public List<Ping> pings() {
        return stage.stories.pings.of(player).stream()
                .<Ping>map(note ->
                        new Signal(place(note), new Colour(note.body().take()).argb(), note.start(), note.end()))
                .toList();
    }

    @Override
    public Optional<CutScene> cutScene() {
        return stage.stories
                .cutScenes
                .first(player)
                .map(note -> new Shot(note.name(), note.start(), note.end(), false));
    }

    @Override
    public Optional<CutScene> lastCutScene() {
        return stage.stories
                .single(player, Stories.LAST_CUT_SCENE)
                .map(note -> new Shot(
                        note.body().takeText(),
                        note.start(),
                        note.end(),
                        note.body().take() != 0));
    }

    @Override
    public Optional<Text> ending() {
        return stage.stories.single(player, Stories.ENDING).map(note -> Texts.read(note.body()));
    }

    @Override
    public Optional<String> nextLevel() {
        return stage.stories
                .single(player, Stories.NEXT_LEVEL)
                .map(note -> note.body().takeText());
    }

    Staging staging() {
        int allies = 0;
        int enemies = 0;
        for (int other = 0; other <= Player.HOSTILE; other++) {
            allies |= stage.levers.diplomacy().areAllies(player, other) ? 1 << other : 0;
            enemies |= stage.levers.diplomacy().areEnemies(player, other) ? 1 << other : 0;
        }
        return new Staging(
                cutScene(),
                stage.stories
                        .single(player, Stories.CAMERA)
                        .map(note -> new Staging.Move(place(note), note.start(), note.end())),
                allies,
                enemies);
    }

    private static Vec place(Notes.Note note) {
        return new Vec(
                Stage.metres(note.body().take()), Stage.metres(note.body().take()));
    }
}
