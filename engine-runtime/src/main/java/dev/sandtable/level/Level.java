package dev.sandtable.level;

import dev.sandtable.core.Hash;
import java.util.Comparator;
import java.util.List;

/**
 * One map, immutable. Its name is its file's, not part of its content.
 *
 * @param conflicts what a merge left to be decided, in order of id
 */
public record Level(
        Terrain terrain,
        Entities entities,
        List<Player> players,
        LevelSettings settings,
        Mission mission,
        List<Conflict> conflicts) {
    public Level {
        players = List.copyOf(players);
        conflicts =
                conflicts.stream().sorted(Comparator.comparing(Conflict::id)).toList();
    }

    /** With no mission and no conflicts. To change a level, use the methods that keep them. */
    public Level(Terrain terrain, Entities entities, List<Player> players, LevelSettings settings) {
        this(terrain, entities, players, settings, Mission.EMPTY, List.of());
    }

    /** Flat at mid height, with two players and the camera on its middle. */
    public static Level flat(int size, String baseGround) {
        return new Level(
                Terrain.flat(size, baseGround),
                Entities.EMPTY,
                List.of(Player.numbered(1), Player.numbered(2)),
                LevelSettings.lookingAt(size / 2.0, size / 2.0));
    }

    /** Tiles a side; the level covers 0 to this many metres. */
    public int size() {
        return terrain.size();
    }

    /** Neutral for 0, and the usual player for a number that the level does not list. */
    public Player player(int number) {
        if (number == Player.HOSTILE) {
            return Player.CREEPS;
        }
        return number == 0
                ? Player.NEUTRAL
                : number <= players.size() ? players.get(number - 1) : Player.numbered(number);
    }

    /** The map without its border of scenery; never empty. */
    public Area playable() {
        LevelSettings.Border border = settings.border();
        int left = Math.min(border.west(), size() - 1);
        int top = Math.min(border.north(), size() - 1);
        return new Area(
                left, top, Math.max(1, size() - border.east() - left), Math.max(1, size() - border.south() - top));
    }

    /** Depends on the content alone. */
    public Hash hash() {
        return Hash.of(LevelFile.write(this));
    }

    public Level withTerrain(Terrain next) {
        return new Level(next, entities, players, settings, mission, conflicts);
    }

    public Level withEntities(Entities next) {
        return new Level(terrain, next, players, settings, mission, conflicts);
    }

    public Level withPlayers(List<Player> next) {
        return new Level(terrain, entities, next, settings, mission, conflicts);
    }

    public Level withSettings(LevelSettings next) {
        return new Level(terrain, entities, players, next, mission, conflicts);
    }

    public Level withMission(Mission next) {
        return new Level(terrain, entities, players, settings, next, conflicts);
    }

    public Level withConflicts(List<Conflict> next) {
        return new Level(terrain, entities, players, settings, mission, next);
    }
}
