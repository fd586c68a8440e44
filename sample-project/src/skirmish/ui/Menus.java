package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Multiplayer;
import dev.sandtable.api.Narrative;
import dev.sandtable.api.Player;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Room;
import dev.sandtable.api.Seat;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.Tone;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import skirmish.order.Surrender;

/** Which menu is open, and where each leads. */
final class Menus {
    private enum Page {
        NONE,
        FIRST,
        MISSIONS,
        LEVELS,
        MULTIPLAYER,
        OPTIONS,
        SAVE,
        LOAD,
        RESULT,
        ENDED
    }

    private final LevelChoice levels = new LevelChoice();
    private final MissionChoice missions = new MissionChoice();
    private final ResultPage result = new ResultPage();
    private final OptionsPage options = new OptionsPage();
    private final SavesPage saves = new SavesPage();
    private final MultiplayerPage multiplayer = new MultiplayerPage();
    private final EndedPage ended = new EndedPage();
    private LobbyPage lobby = new LobbyPage();
    private Optional<Question> question = Optional.empty();
    private Page page = Page.NONE;
    private boolean wasPaused;
    private boolean resultShown;
    private boolean endShown;
    private String failure = "";

    boolean isOpen() {
        return page != Page.NONE || question.isPresent();
    }

    void ask(Question next) {
        question = Optional.of(next);
    }

    void pause(Frame frame) {
        wasPaused = frame.shell().isPaused();
        frame.shell().setPaused(true);
        page = Page.FIRST;
    }

    void draw(Frame frame) {
        Optional<Seat> seat = frame.seat();
        Optional<Room> room = Rooms.of(frame);
        boolean observing = Rooms.isObserving(frame);
        Player.Outcome outcome = seat.filter(_ -> !observing)
                .map(sitter -> sitter.player().outcome())
                .orElse(Player.Outcome.PLAYING);
        boolean decided = observing ? !Rooms.winners(frame).isEmpty() : outcome != Player.Outcome.PLAYING;
        boolean cutOff = room.filter(Rooms::isOver).isPresent();
        endShown &= cutOff;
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
            page = room.isPresent() ? Page.MULTIPLAYER : isOpen() ? page : Page.FIRST;
        } else if (cutOff && !endShown && Rooms.winners(frame).isEmpty()) {
            endShown = true;
            question = Optional.empty();
            page = Page.ENDED;
        } else if (!isOpen() && decided && !resultShown && isAllTold(frame, seat.get())) {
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
        if (question.isPresent()) {
            question = question.get().draw(frame) ? Optional.empty() : question;
        } else if (isOpen()) {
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
        Optional<Room> room = Rooms.of(frame);
        boolean escaped = frame.controls().action("cancel").pressed();
        boolean done = switch (page) {
            case MISSIONS -> missions.draw(frame);
            case LEVELS -> levels.draw(frame);
            case MULTIPLAYER -> together(frame);
            case ENDED ->
                room.map(over -> !Rooms.isOver(over) || ended.draw(frame, over)).orElse(true);
            case OPTIONS -> options.draw(frame);
            case SAVE, LOAD -> saves.draw(frame, page == Page.SAVE);
            case RESULT ->
                room.isPresent()
                        ? RoomResult.draw(frame, frame.seat().orElseThrow(), room.get(), () -> leave(frame))
                        : result.draw(frame, frame.seat().orElseThrow());
            case FIRST, NONE ->
                frame.seat().isEmpty()
                        ? main(frame)
                        : room.isPresent()
                                ? inRoom(frame, frame.seat().get(), room.get())
                                : paused(frame, frame.seat().get());
        };
        if ((done || escaped) && (page == Page.FIRST || page == Page.RESULT || page == Page.ENDED)) {
            resume(frame);
        } else if (done || escaped) {
            page = Page.FIRST;
        }
    }

    private void resume(Frame frame) {
        frame.shell().setPaused(wasPaused);
        page = Page.NONE;
        question = Optional.empty();
    }

    /** The way into a room, and then the room. Returns whether the player went back to the main menu. */
    private boolean together(Frame frame) {
        Optional<Room> room = Rooms.of(frame);
        if (room.isEmpty()) {
            lobby = new LobbyPage();
            return frame.shell()
                    .multiplayer()
                    .map(ways -> multiplayer.draw(frame, ways))
                    .orElse(true);
        }
        if (Rooms.isOver(room.get())) {
            return ended.draw(frame, room.get());
        }
        if (lobby.draw(frame, room.get())) {
            leave(frame);
        }
        return false;
    }

    private void leave(Frame frame) {
        question = Question.beforeLeaving(frame);
        if (question.isEmpty()) {
            frame.shell().leave();
        }
    }

    private void surrender(Frame frame) {
        frame.seat().ifPresent(seat -> seat.order(List.of(), new Surrender(), false));
        wasPaused = false;
        resume(frame);
    }

    private boolean main(Frame frame) {
        Map<String, Runnable> entries = new LinkedHashMap<>();
        if (!MissionChoice.listed(frame.shell()).isEmpty()) {
            entries.put("Missions", () -> page = Page.MISSIONS);
        }
        if (!LevelChoice.listed(frame.shell()).isEmpty()) {
            entries.put("Skirmish", () -> page = Page.LEVELS);
        }
        if (frame.shell().multiplayer().isPresent()) {
            entries.put("Multiplayer", () -> page = Page.MULTIPLAYER);
        }
        entries.put("Load game", () -> page = Page.LOAD);
        entries.put("Options", () -> page = Page.OPTIONS);
        entries.put("Quit", () -> {
            question = Question.beforeQuitting(frame);
            if (question.isEmpty()) {
                frame.shell().quit();
            }
        });
        FirstPage.drawMain(frame, entries);
        frame.shell()
                .multiplayer()
                .filter(Multiplayer::canRejoin)
                .ifPresent(ways -> FirstPage.drawRejoin(frame.ui(), ways));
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
            entries.put("Surrender", () -> surrender(frame));
        }
        entries.put(shell.isEditor() ? "Back to the editor" : "Main menu", shell::leave);
        FirstPage.drawInMatch(frame.ui(), "Paused", entries);
        return false;
    }

    /** The match goes on behind it. */
    private boolean inRoom(Frame frame, Seat seat, Room room) {
        Map<String, Runnable> entries = new LinkedHashMap<>();
        entries.put("Back to the match", () -> resume(frame));
        if (resultShown) {
            entries.put("Result", () -> page = Page.RESULT);
        }
        if (Rooms.isOver(room)) {
            entries.put("What happened", () -> page = Page.ENDED);
        }
        boolean playing =
                !Rooms.isOver(room) && !seat.isWatching() && seat.player().outcome() == Player.Outcome.PLAYING;
        if (playing && room.pausedBy().isEmpty()) {
            entries.put("Pause for everyone", () -> {
                room.setPaused(true);
                resume(frame);
            });
        }
        entries.put("Options", () -> page = Page.OPTIONS);
        if (playing) {
            entries.put(
                    "Surrender",
                    () -> ask(new Question(
                            "Surrender",
                            "All that you own falls.\nYou can stay to watch and to chat.",
                            this::surrender)));
        }
        entries.put("Leave the match", () -> leave(frame));
        FirstPage.drawInMatch(frame.ui(), "Menu", entries);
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
}
