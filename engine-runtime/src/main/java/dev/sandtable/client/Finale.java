package dev.sandtable.client;

import dev.sandtable.api.Narrative;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Screen;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Text;
import dev.sandtable.api.Ui;
import dev.sandtable.level.Level;
import dev.sandtable.match.Match;
import java.util.List;
import java.util.Optional;

/** The engine's panel for a player who has won or lost, with the ways on from there. */
final class Finale {
    private static final double WIDTH = 408;

    private final Venue venue;
    private final Match match;
    private final Canvas canvas;
    private String failure = "";

    Finale(Venue venue, Match match, Canvas canvas) {
        this.venue = venue;
        this.match = match;
        this.canvas = canvas;
    }

    void draw(Turn turn, Seat seat, Narrative story) {
        boolean won = seat.player().outcome() == dev.sandtable.api.Player.Outcome.WON;
        Optional<String> next = story.nextLevel().filter(_ -> won);
        failure = turn.failure().orElse(failure);
        String message = story.ending().map(seat::translate).orElse("");
        String note = venue.editor()
                ? next.map(name -> "The game would go on to the level " + name + ".")
                        .orElse("")
                : failure;
        double messageHeight = message.isEmpty() ? 0 : Math.min(200, canvas.textHeight(message, 16, WIDTH - 56)) + 12;
        double noteHeight = note.isEmpty() ? 0 : Math.min(100, canvas.textHeight(note, 14, WIDTH - 56)) + 12;

        Rect panel = canvas.bounds().aligned(0.5, 0.4, WIDTH, 184 + messageHeight + noteHeight);
        canvas.panel(panel);
        Rect inside = panel.inset(28);
        canvas.text(
                inside.part(0, 0, inside.width(), 68),
                won ? say(seat, "victory", "Victory") : say(seat, "defeat", "Defeat"),
                48,
                won ? Ui.Tone.ACCENT : Ui.Tone.BAD,
                Ui.Align.CENTRE);
        canvas.text(inside.part(0, 72, inside.width(), messageHeight), message, 16, Ui.Tone.PLAIN, Ui.Align.CENTRE);
        canvas.text(
                inside.part(0, 72 + messageHeight, inside.width(), noteHeight), note, 14, Ui.Tone.DIM, Ui.Align.CENTRE);

        Rect row = inside.aligned(0, 1, inside.width(), 42);
        boolean goesOn = !venue.editor() && !seat.isWatching() && (next.isPresent() || !won);
        if (goesOn
                && canvas.button(
                        row.cell(0, 2, 1, 12),
                        won ? say(seat, "continue", "Continue") : say(seat, "retry", "Try again"))) {
            Level level = won ? venue.levels().get().get(next.orElseThrow()) : match.level();
            if (level == null) {
                failure = "The game has no level named " + next.orElseThrow() + ".";
            } else {
                turn.requests().add(client -> client.exitTo(new Exit.Start(level)));
            }
        }
        boolean hasMenu = venue.editor() || match.module().has(Screen.class);
        String leave = venue.editor()
                ? "Back to the editor"
                : hasMenu ? say(seat, "menu", "Main menu") : say(seat, "quit", "Quit");
        if (canvas.button(goesOn ? row.cell(1, 2, 1, 12) : row.aligned(0.5, 0, 200, 42), leave)) {
            turn.requests().add(client -> client.exitTo(hasMenu ? new Exit.Menu() : new Exit.Quit()));
        }
    }

    private static String say(Seat seat, String phrase, String usual) {
        return seat.translate(new Text("engine." + phrase, usual, List.of()));
    }
}
