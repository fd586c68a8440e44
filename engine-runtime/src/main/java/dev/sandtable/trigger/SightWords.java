package dev.sandtable.trigger;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Game;
import dev.sandtable.api.Player;
import dev.sandtable.api.Range;
import dev.sandtable.api.Region;
import dev.sandtable.api.TriggerAction;
import dev.sandtable.api.TriggerValue;
import dev.sandtable.api.Unset;
import dev.sandtable.api.Vec;
import java.util.Optional;

/** The words for alliances and the fog of war. */
final class SightWords {
    private static final String PLAYERS = "Players";
    private static final String FOG = "Fog of war";
    private static final String WHOLE_MAP = "map";
    private static final String FOR_GOOD = "0 for until it is hidden again.";

    private SightWords() {}

    @TriggerAction(
            name = "player.setStance",
            category = PLAYERS,
            value = "Set the alliance of {player} and {other} to {stance}")
    @Doc("Both ways. Allies share their sight; the neutral neither fight nor share.")
    static void setStance(
            Game game, @Default("1") Player player, @Default("2") Player other, @Default("ally") Player.Stance stance) {
        game.setStance(player, other, stance);
    }

    @TriggerValue(
            name = "player.stanceIs",
            category = PLAYERS,
            value = "the alliance of {player} and {other} is {stance}")
    @Doc("A player is its own ally.")
    static boolean stanceIs(
            @Default("1") Player player, @Default("2") Player other, @Default("enemy") Player.Stance stance) {
        return player.stanceTo(other) == stance;
    }

    @TriggerAction(name = "fog.reveal", category = FOG, value = "Reveal {region} to {player} for {seconds} seconds")
    @Doc("The player and its allies see all that is there.")
    static void reveal(
            Game game,
            @Unset("the whole map") Optional<Region> region,
            @Default("1") Player player,
            @Doc(FOR_GOOD) @Default("0") @Range(min = 0, max = 86_400, unit = "s") double seconds) {
        region.ifPresentOrElse(
                shape -> game.reveal(player, shape, seconds),
                () -> game.reveal(player, WHOLE_MAP, Vec.ZERO, 2.0 * game.size(), seconds));
    }

    @TriggerAction(name = "fog.hide", category = FOG, value = "Stop revealing {region} to {player}")
    @Doc("Ends the reveal of that same region, or of the whole map. The ground stays explored.")
    static void hide(Game game, @Unset("the whole map") Optional<Region> region, @Default("1") Player player) {
        region.ifPresentOrElse(shape -> game.conceal(player, shape), () -> game.conceal(player, WHOLE_MAP));
    }

    @TriggerAction(
            name = "fog.revealAround",
            category = FOG,
            value = "Reveal {radius} metres around {at} to {player} for {seconds} seconds")
    @Doc("The circle stays where it is, even around a unit.")
    static void revealAround(
            Game game,
            @Default("12") @Range(min = 0, max = 4096, unit = "m") double radius,
            Vec at,
            @Default("1") Player player,
            @Doc(FOR_GOOD) @Default("10") @Range(min = 0, max = 86_400, unit = "s") double seconds) {
        game.reveal(player, nameOf(at), at, radius, seconds);
    }

    @TriggerAction(name = "fog.hideAround", category = FOG, value = "Stop revealing around {at} to {player}")
    @Doc("Ends the reveal around that same point.")
    static void hideAround(Game game, Vec at, @Default("1") Player player) {
        game.conceal(player, nameOf(at));
    }

    @TriggerAction(name = "fog.explore", category = FOG, value = "Mark {region} as explored for {player}")
    @Doc("The ground shows, but not who is on it.")
    static void explore(Game game, @Unset("the whole map") Optional<Region> region, @Default("1") Player player) {
        region.ifPresentOrElse(
                shape -> game.explore(player, shape), () -> game.explore(player, Vec.ZERO, 2.0 * game.size()));
    }

    private static String nameOf(Vec place) {
        return Math.round(place.x()) + "," + Math.round(place.z());
    }
}
