package dev.sandtable.api;

import java.util.List;
import java.util.Optional;

/** The program round the match: levels, saved games, options and sound. What it is asked to do happens after the frame. */
public interface Shell {
    /** A level that can be started. */
    interface Level {
        /** Its file's, with no folder or extension. */
        String name();

        /** In the player's language, as is the briefing. */
        String title();

        /** What the player reads before it starts; empty for none. */
        String briefing();

        /** Whether it is a mission, whose sides are as the designer left them, and not a map to choose sides on. */
        boolean isMission();

        /** Whether menus leave it out, as only another level leads to it. */
        boolean isHidden();

        /** Its place among the missions, the lowest first. */
        int order();

        /** The length of its side. */
        int size();

        /** The sides with a start location, by number; or if it has none, all its sides. */
        List<Side> sides();
    }

    /** A player of a level that has not started. */
    interface Side {
        int number();

        String name();

        /** Opaque. */
        int colour();

        /** As the designer left it; empty for closed. */
        Optional<Player.Control> control();
    }

    /** A saved game. */
    interface Save {
        String label();

        int tick();

        /** When it was written, in milliseconds since 1970. */
        long time();
    }

    /** What is remembered for each user. A switch is 0 or 1. */
    enum Option {
        /** From 0 to 1, as are the next two. */
        VOLUME,
        EFFECTS_VOLUME,
        MUSIC_VOLUME,
        FULL_SCREEN,
        /** From 1, the lowest, to 4; or 0 to suit the device. */
        QUALITY,
        /** From 0.75 to 2, on top of the display's own scale. */
        UI_SCALE,
        EDGE_SCROLLING,
        /** Whether frames wait for the display. */
        VSYNC
    }

    /** The editor owns its match and window: it lists no levels or saves, cannot save, restart or fill the screen, keeps its own quality, and stops for {@link #leave} and {@link #quit}. */
    boolean isEditor();

    /** The start level, and then the others by name. */
    List<Level> levels();

    /** With who plays each side, by number. A side that is left out is closed. */
    void start(Level level, java.util.Map<Integer, Player.Control> controls);

    /** With the sides as the designer left them. */
    void start(Level level);

    /** Begins this match's level again, with the same players. */
    void restart();

    /** Empty in the editor. In a room's match, the player cannot save, load, restart or change the speed. */
    Optional<Multiplayer> multiplayer();

    /** Goes to the main menu, and out of any {@link Room}. At the main menu it only leaves the room. */
    void leave();

    void quit();

    boolean isPaused();

    void setPaused(boolean paused);

    double speed();

    /** A multiple of real time, kept from 0.5 to 4. */
    void setSpeed(double speed);

    /** The newest first. */
    List<Save> saves();

    /** Replaces any save with the same label. */
    void save(String label);

    void load(Save save);

    void delete(Save save);

    /** Why something that was asked for has failed since the last frame, in words for the player. */
    Optional<String> failure();

    /** Puts a text on the system's clipboard. */
    void copy(String text);

    /** Asks for the clipboard's text, which {@link #pasted} gives in a later frame. A field takes Ctrl+V by itself. */
    void paste();

    /** What {@link #paste} has fetched since the last frame, as one line. */
    Optional<String> pasted();

    double option(Option option);

    /** Kept within the option's range. */
    void setOption(Option option, double value);

    /** The tags of those that any level has text in, such as {@code de} and {@code pt-BR}, in order. */
    List<String> languages();

    /** What a language's speakers call it. */
    String languageName(String tag);

    /** The player's: the system's, until another is set. It may be none of {@link #languages}. */
    String language();

    /** Remembered for each user. It changes only what is drawn. */
    void setLanguage(String tag);

    /** Plays a sound type, from no place. */
    void sound(Type sound);

    /** Loops a sound type as the music, unless it is playing already. One that does not exist stops it. */
    void music(Type music);
}
