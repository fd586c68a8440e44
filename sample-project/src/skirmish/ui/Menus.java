package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Narrative;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Type;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import skirmish.order.Surrender;

/** Which menu is open, and those that are only a column of buttons. */
final class Menus {
    private enum Page {
        NONE,
        FIRST,
        MISSIONS,
        LEVELS,
        OPTIONS,
        SAVE,
        LOAD,
        RESULT
    }

    private final LevelChoice levels = new LevelChoice();
    private final MissionChoice missions = new MissionChoice();
    private final ResultPage result = new ResultPage();
    private final OptionsPage options = new OptionsPage();
    private final SavesPage saves = new SavesPage();
    private Page page = Page.NONE;
    private boolean wasPaused;
    private boolean resultShown;
    private String failure = "";

    boolean isOpen() {
        return page != Page.NONE;
    }

    void pause(Frame frame) {
        wasPaused = frame.shell().isPaused();
        frame.shell().setPaused(true);
        page = Page.FIRST;
    }

    void draw(Frame frame) {
        Optional<Seat> seat = frame.seat();
        Player.Outcome outcome = seat.map(sitter -> sitter.player().outcome()).orElse(Player.Outcome.PLAYING);
        frame.shell()
                .music(frame.world()
                        .type(
                                switch (outcome) {
                                    case PLAYING -> seat.isEmpty() ? "music_menu" : "music_match";
                                    case WON -> "victory";
                                    case LOST -> "defeat";
                                }));
        seat.ifPresent(sitter -> sitter.takeOver(Narrative.Part.ENDING));
        if (seat.isEmpty()) {
            page = isOpen() ? page : Page.FIRST;
        } else if (!isOpen() && outcome != Player.Outcome.PLAYING && !resultShown && isAllTold(frame, seat.get())) {
            resultShown = true;
            pause(frame);
            page = Page.RESULT;
        } else if (frame.controls().action(Keys.MENU).pressed()) {
            if (isOpen()) {
                resume(frame);
            } else {
                pause(frame);
            }
        }
        if (isOpen()) {
            drawPage(frame);
        }
        drawFailure(frame);
    }

    private static boolean isAllTold(Frame frame, Seat seat) {
        Narrative story = frame.world().narrative(seat.player());
        return story.line().isEmpty() && story.cutScene().isEmpty();
    }

    private void drawPage(Frame frame) {
        if (frame.seat().isPresent() || page != Page.FIRST) {
            frame.ui().modal();
        }
        boolean escaped = frame.controls().action("cancel").pressed();
        boolean done = switch (page) {
            case MISSIONS -> missions.draw(frame);
            case LEVELS -> levels.draw(frame);
            case OPTIONS -> options.draw(frame);
            case SAVE, LOAD -> saves.draw(frame, page == Page.SAVE);
            case RESULT -> result.draw(frame, frame.seat().orElseThrow());
            case FIRST, NONE ->
                frame.seat().isPresent() ? paused(frame, frame.seat().get()) : main(frame);
        };
        if ((done || escaped) && (page == Page.FIRST || page == Page.RESULT)) {
            resume(frame);
        } else if (done || escaped) {
            page = Page.FIRST;
        }
    }

    private void resume(Frame frame) {
        frame.shell().setPaused(wasPaused);
        page = Page.NONE;
    }

    private boolean main(Frame frame) {
        Ui ui = frame.ui();
        Type game = frame.world().type("main_menu");
        Rect panel = ui.bounds().inset(64, 0, 0, 0).aligned(0, 0.5, 320, 500);
        ui.panel(panel);
        Rect inside = panel.inset(32, 24, 32, 32);
        boolean crested = ui.picture(inside.aligned(0.5, 0, 150, 150), game);
        Rect words = inside.inset(0, crested ? 150 : 70, 0, 0);
        ui.text(words.part(-16, 0, words.width() + 32, 48), game.title(), 36, Tone.ACCENT, Align.CENTRE);
        ui.text(words.part(0, 46, words.width(), 24), game.description(), 14, Tone.DIM, Align.CENTRE);
        Map<String, Runnable> entries = new LinkedHashMap<>();
        if (!MissionChoice.listed(frame.shell()).isEmpty()) {
            entries.put("Missions", () -> page = Page.MISSIONS);
        }
        if (!LevelChoice.listed(frame.shell()).isEmpty()) {
            entries.put("Skirmish", () -> page = Page.LEVELS);
        }
        entries.put("Load game", () -> page = Page.LOAD);
        entries.put("Options", () -> page = Page.OPTIONS);
        entries.put("Quit", frame.shell()::quit);
        column(ui, inside.aligned(0, 1, inside.width(), 210), entries);
        return false;
    }

    private boolean paused(Frame frame, Seat seat) {
        Shell shell = frame.shell();
        Map<String, Runnable> entries = new LinkedHashMap<>();
        entries.put("Resume", () -> resume(frame));
        if (resultShown && frame.world().narrative(seat.player()).nextLevel().isPresent()) {
            entries.put("Result", () -> page = Page.RESULT);
        }
        if (!shell.isEditor()) {
            entries.put("Save game", () -> page = Page.SAVE);
            entries.put("Load game", () -> page = Page.LOAD);
            entries.put("Restart", shell::restart);
        }
        entries.put("Options", () -> page = Page.OPTIONS);
        if (!seat.isWatching() && seat.player().outcome() == Player.Outcome.PLAYING) {
            entries.put("Surrender", () -> {
                seat.order(List.of(), new Surrender(), false);
                wasPaused = false;
                resume(frame);
            });
        }
        entries.put(shell.isEditor() ? "Back to the editor" : "Main menu", shell::leave);
        column(frame.ui(), Parts.dialog(frame.ui(), "Paused", 300, 78 + 48 * entries.size()), entries);
        return false;
    }

    private void drawFailure(Frame frame) {
        failure = frame.shell().failure().orElse(failure);
        if (!failure.isEmpty()) {
            Ui ui = frame.ui();
            ui.modal();
            Rect room = Parts.dialog(ui, "That did not work", 560, 260);
            ui.text(room.inset(0, 0, 0, 48), failure, 14, Tone.PLAIN, Align.CENTRE);
            failure = ui.button(room.aligned(0.5, 1, 140, 38), "OK") ? "" : failure;
        }
    }

    private static void column(Ui ui, Rect area, Map<String, Runnable> entries) {
        int index = 0;
        for (Map.Entry<String, Runnable> entry : entries.entrySet()) {
            if (ui.button(area.cell(index++, 1, entries.size(), 8), entry.getKey())) {
                entry.getValue().run();
            }
        }
    }
}
