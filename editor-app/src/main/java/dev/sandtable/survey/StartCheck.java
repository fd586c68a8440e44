package dev.sandtable.survey;

import dev.sandtable.level.Entity;
import dev.sandtable.level.Level;
import dev.sandtable.level.Player;
import dev.sandtable.nav.Land;
import dev.sandtable.nav.Obstacle;
import dev.sandtable.nav.Reach;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A level need have no start locations. If it has any, each player has one, and can walk from it to all the others. */
final class StartCheck {
    private StartCheck() {}

    static List<Flaw> flaws(Reach reach, List<Entity> starts) {
        if (starts.isEmpty()) {
            return List.of();
        }
        Land land = reach.map().land();
        Level level = land.level();
        var flaws = new ArrayList<Flaw>();
        var byRegion = new LinkedHashMap<Integer, List<Entity>>();
        for (int number = 0; number <= Player.HOSTILE; number++) {
            int player = number;
            List<Entity> theirs =
                    starts.stream().filter(start -> start.player() == player).toList();
            String name = level.player(player).name();
            if (theirs.isEmpty()) {
                if (player > 0 && player <= level.players().size()) {
                    flaws.add(Flaw.error(
                            "player " + name + " has no start location", "Place one, or remove the player", starts));
                }
            } else if (player == 0 || player == Player.HOSTILE) {
                flaws.add(Flaw.error(
                        Flaw.naming(theirs.getFirst()) + " belongs to no player",
                        "Give it one in the inspector",
                        theirs));
            } else if (theirs.size() > 1) {
                flaws.add(Flaw.error(
                        "player " + name + " has " + theirs.size() + " start locations",
                        "Keep one, and delete the others or give them to other players",
                        theirs));
            } else {
                Obstacle under = Fit.of(land, theirs.getFirst()).obstacle();
                if (under == Obstacle.NONE) {
                    byRegion.computeIfAbsent(
                                    Foothold.near(reach, theirs.getFirst().position())
                                            .region(),
                                    _ -> new ArrayList<>())
                            .addAll(theirs);
                } else {
                    flaws.add(Flaw.error(
                            "player " + name + " starts " + under.where(),
                            "Move the start location to walkable ground",
                            theirs));
                }
            }
        }
        int mainland = byRegion.entrySet().stream()
                .filter(group -> group.getKey() != 0)
                .max(Comparator.<Map.Entry<Integer, List<Entity>>>comparingInt(
                                group -> group.getValue().size())
                        .thenComparingInt(group -> reach.area(group.getKey())))
                .map(Map.Entry::getKey)
                .orElse(-1);
        List<Entity> others = Objects.requireNonNullElse(byRegion.remove(mainland), List.of());
        String from = others.isEmpty()
                ? "open ground"
                : "player " + level.player(others.getFirst().player()).name() + "'s";
        byRegion.values().stream()
                .flatMap(List::stream)
                .forEach(start -> flaws.add(Flaw.error(
                        "player " + level.player(start.player()).name() + "'s start is cut off from " + from,
                        "Open a way with a ramp, a ford or a bridge",
                        List.of(start))));
        return flaws;
    }
}
