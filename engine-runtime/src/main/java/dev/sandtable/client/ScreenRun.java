package dev.sandtable.client;

import dev.sandtable.api.Controls;
import dev.sandtable.api.Frame;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Screen;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Ui;
import dev.sandtable.api.World;
import dev.sandtable.code.GameFault;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.profile.Zone;
import dev.sandtable.game.Cue;
import dev.sandtable.match.Match;
import dev.sandtable.match.MatchView;
import dev.sandtable.render.Drawing;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs a game's {@link Screen} for one match, on the match's thread. */
final class ScreenRun implements Canvas.Maps {
    private record Current(
            double fraction, double seconds, World world, Optional<Seat> seat, Ui ui, Controls controls, Shell shell)
            implements Frame {}

    private static final Zone SCREEN = new Zone(Zone.Group.GAME, "Screen");

    private final Venue venue;
    private final Match match;
    private final Client.Role role;
    private final SmallMaps maps = new SmallMaps();
    private final Canvas canvas;
    private final LocalShell shell;
    private final Narrator narrator;
    private NamedActions actions;
    private Turn turn;
    private GameModule module;
    private @Nullable Screen screen;
    private @Nullable Problem fault;
    private boolean started;
    private long heard;

    ScreenRun(Venue venue, Match match, Client.Role role, Turn first) {
        this.venue = venue;
        this.match = match;
        this.role = role;
        turn = first;
        module = match.module();
        canvas = new Canvas(this, first);
        narrator = new Narrator(venue, match, canvas);
        shell = new LocalShell(venue, match, role, first);
        actions = new NamedActions(venue.profile(), first);
    }

    Shown frame(Turn next) {
        turn = next;
        if (!match.module().equals(module)) {
            stop();
            module = match.module();
            fault = null;
            actions = new NamedActions(venue.profile(), next);
        }
        LocalSeat seat;
        double fraction;
        try (MatchView view = match.views().acquire()) {
            fraction = view.fraction(System.nanoTime());
            List<Cue> cues =
                    view.cues().stream().filter(cue -> cue.serial() >= heard).toList();
            heard = cues.isEmpty() ? heard : cues.getLast().serial() + 1;
            seat = new LocalSeat(match, turn, role != Client.Role.PLAYER, maps, venue.profile(), cues);
        }
        if (role != Client.Role.MENU) {
            narrator.listen(turn, seat);
        }
        if (module.has(Screen.class) && fault == null) {
            try (var _ = SCREEN.open()) {
                return drawScreen(seat, fraction);
            } catch (GameFault e) {
                Log.error(e.problem().toString(), e);
                fault = e.problem();
                screen = null;
                next.requests().clear();
            }
        }
        next.rightClick()
                .ifPresent(command ->
                        next.requests().add(client -> client.controls().carryOut(command, Set.of())));
        if (trouble().isEmpty() && (role == Client.Role.MENU || narrator.isSilent(turn, seat))) {
            return Shown.NOTHING;
        }
        canvas.begin(next);
        narrate(seat, fraction);
        return new Shown(finish(), false, canvas.solids(), null, Set.of(), false, false, false, List.of());
    }

    private void narrate(LocalSeat seat, double fraction) {
        if (role != Client.Role.MENU) {
            narrator.draw(turn, seat, fraction);
        }
    }

    private Shown drawScreen(LocalSeat seat, double fraction) {
        actions.begin(turn, canvas.isTyping());
        canvas.begin(turn);
        shell.begin(turn);
        var frame = new Current(
                fraction,
                turn.seconds(),
                match.world(),
                role == Client.Role.MENU ? Optional.empty() : Optional.of(seat),
                canvas,
                actions,
                shell);
        module.run(() -> {
            Screen running = screen;
            if (running == null) {
                running = module.make(Screen.class);
                screen = running;
                boolean again = started;
                started = true;
                if (again) {
                    running.reloaded(frame);
                } else {
                    running.start(frame);
                }
            }
            running.draw(frame);
        });
        narrate(seat, fraction);
        seat.submit();
        shell.finish();
        return new Shown(
                finish(),
                true,
                canvas.solids(),
                canvas.minimap,
                actions.claimed(),
                canvas.modal || canvas.isTyping() || actions.isCapturing(),
                canvas.isTyping(),
                seat.aiming,
                List.copyOf(seat.ghosts));
    }

    /** The editor reports a fault of the rules itself. */
    private Optional<Problem> trouble() {
        return Optional.ofNullable(fault).or(() -> turn.status().fault().filter(_ -> !venue.editor()));
    }

    /** The engine's own drawing spends from the budget too, so it needs a fresh one. */
    private @Nullable Drawing finish() {
        module.run(() -> trouble().ifPresent(problem -> {
            String text = (fault == null ? "The match has stopped. " : "The game's screen has stopped. ") + problem;
            Rect box = canvas.bounds()
                    .inset(56)
                    .aligned(0.5, 0, 720, Math.min(300, canvas.textHeight(text, 15, 692)) + 28);
            canvas.fill(box, 0xf0581414);
            canvas.text(box.inset(14), text, 15, Ui.Tone.PLAIN, Ui.Align.LEFT);
        }));
        return canvas.finish();
    }

    void stop() {
        Screen running = screen;
        screen = null;
        try {
            if (running != null) {
                module.run(running::stop);
            }
        } catch (GameFault e) {
            Log.error(e.problem().toString(), e);
        }
    }

    @Override
    public void minimap(Painter painter, Rect area) {
        maps.minimap(painter, area, match, turn);
    }

    @Override
    public void preview(Canvas ui, Painter painter, Rect area, Shell.Level level) {
        maps.preview(ui, painter, area, ((LocalShell.Listed) level).level(), turn);
    }
}
