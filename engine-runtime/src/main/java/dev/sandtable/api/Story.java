package dev.sandtable.api;

/** Tells one player a mission's story. It serves only during the call that gave its {@link Game}. Times are seconds of play. */
public interface Story extends Narrative {
    /** Queues a line of dialogue. An empty speaker is the portrait's title. For no portrait or voice, give a type that does not exist. */
    void say(Text speaker, Type portrait, Text text, Type voice, double seconds);

    /** The same, with a unit's picture. An empty speaker is its name, or else its type's title. */
    void say(Text speaker, Unit portrait, Text text, Type voice, double seconds);

    /** Drops the line that is being spoken, and those that wait. */
    void silence();

    /** In place of any of that name. The methods below do nothing for a name that no objective has. */
    void addObjective(String name, Text text, boolean optional);

    void setStatus(String objective, Status status);

    /** Shown as "3/10". It does not complete the objective. */
    void setProgress(String objective, int done, int total);

    void removeObjective(String name);

    /** In place of any counter or countdown of that name. */
    void showCounter(String name, Text text);

    /** A counter whose text gains the time left as an argument. */
    void showCountdown(String name, Text text, double seconds);

    void hideCounter(String name);

    /** The colour's alpha is ignored. */
    void ping(Vec place, int colour, double seconds);

    /** Slides the camera to look at a place. During a cut-scene, that is where it returns to. */
    void moveCamera(Vec place, double seconds);

    /** Plays one of the level's camera paths, by id or name, after any that is playing or waiting. Throws if there is no such path. */
    void playCutScene(String path);

    /** Sets the player's outcome, with a message. It does nothing once that is decided. */
    void end(Player.Outcome outcome, Text message);

    /** Offers a level, by its file's name, once the player has won. */
    void setNextLevel(String name);
}
