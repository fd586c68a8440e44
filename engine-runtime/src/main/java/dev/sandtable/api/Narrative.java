package dev.sandtable.api;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What a mission is telling one player. It is part of the match, so it holds through a save or a rewind. Times are ticks. */
public interface Narrative {
    /** What the engine draws, unless a screen {@linkplain Seat#takeOver takes it over}. */
    enum Part {
        DIALOGUE,
        OBJECTIVES,
        COUNTERS,
        PINGS,
        /** The bars, the hint to skip, and hiding what the screen draws. */
        CUT_SCENE,
        /** The verdict, its message, and the way to the next level. */
        ENDING
    }

    /** How an objective has gone. */
    enum Status {
        OPEN,
        COMPLETED,
        FAILED
    }

    /** A line of dialogue. */
    interface Line {
        Text speaker();

        Text text();

        /** Whose picture goes with it; for none, a type that does not {@linkplain Type#exists exist}. */
        Type portrait();

        /** Whose colours a portrait that is drawn from a model wears. */
        Player side();

        /** A sound type, which the engine plays; or one that does not exist. */
        Type voice();

        int start();

        int end();
    }

    /** Something that the player is asked to do. */
    interface Objective {
        String name();

        Text text();

        boolean isOptional();

        Status status();

        int done();

        /** 0 unless it shows progress. */
        int total();

        /** When it was added, completed or failed. */
        int changed();
    }

    /** A line that stays on the screen. */
    interface Counter {
        String name();

        /** A countdown's last argument is the time left, such as "0:12". */
        Text text();

        /** When a countdown runs out, and goes. */
        OptionalInt end();
    }

    /** A place that the player should notice. */
    interface Ping {
        Vec place();

        /** Opaque. */
        int colour();

        int start();

        int end();
    }

    /** A camera path that is played to the player. */
    interface CutScene {
        /** The path's id. */
        String path();

        int start();

        int end();

        boolean wasSkipped();
    }

    /** The one that is being spoken. Others may wait behind it. */
    Optional<Line> line();

    /** In the order that they were added, as are the counters. */
    List<Objective> objectives();

    List<Counter> counters();

    List<Ping> pings();

    /** The one that is playing. While there is one, the player's orders are ignored. */
    Optional<CutScene> cutScene();

    /** The one that ended last. Rules and triggers first see it in the tick of its {@link CutScene#end}. */
    Optional<CutScene> lastCutScene();

    /** The message that the player won or lost with, which may be empty text. */
    Optional<Text> ending();

    /** The {@linkplain Shell.Level#name name} of the level that follows a win. */
    Optional<String> nextLevel();
}
