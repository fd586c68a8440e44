package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Player.Control;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Room;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import java.util.List;
import java.util.Optional;

/** A room before its match: the code, the map, who plays what, and the chat. */
final class LobbyPage {
    private static final double SIDE_WIDTH = 240;

    private final Chat chat = new Chat();
    private final CopyBox code = new CopyBox();
    /** Until then there are no slots to show. */
    private boolean hadMap;

    static List<Shell.Level> maps(Shell shell) {
        return LevelChoice.listed(shell).stream()
                .filter(level -> level.sides().size() >= 2)
                .toList();
    }

    /** Returns whether the player wants to leave. */
    boolean draw(Frame frame, Room room) {
        hadMap |= room.level().isPresent();
        Optional<Room.Member> me = Rooms.me(room).filter(_ -> hadMap && room.state() == Room.State.LOBBY);
        return me.isPresent() ? draw(frame, room, me.get()) : drawWait(frame.ui(), room);
    }

    private static boolean drawWait(Ui ui, Room room) {
        Rect page = Parts.dialog(ui, "Multiplayer", 400, 190);
        String doing = switch (room.state()) {
            case RECONNECTING -> "The connection is lost. Reconnecting…";
            case CATCHING_UP, PLAYING -> "Entering the match…";
            case LOBBY -> "Loading the map…";
            default -> "Connecting…";
        };
        ui.text(page.inset(0, 0, 0, 52), doing, 16, Tone.PLAIN, Align.CENTRE);
        return ui.button(page.aligned(0.5, 1, 140, 40), "Cancel");
    }

    private boolean draw(Frame frame, Room room, Room.Member me) {
        Ui ui = frame.ui();
        Rect screen = ui.bounds().inset(6);
        Rect page = Parts.dialog(ui, "Lobby", Math.min(screen.width(), 1020), Math.min(screen.height(), 640));
        Rect body = page.inset(0, -6, 0, 50);
        Rect left = body.inset(0, 0, SIDE_WIDTH + 20, 0);
        chat.drawBox(frame, room, left.inset(0, Slots.draw(ui, room, me, left) + 8, 0, 0));
        Rect right = body.aligned(1, 0, SIDE_WIDTH, body.height());
        code.draw(frame, right, "Send this code to the others", room.code());
        map(frame, room, me, right.inset(0, 62, 0, 0));
        start(ui, room, me, page.aligned(1, 1, page.width() - 150, 40));
        return ui.button(page.aligned(0, 1, 140, 40), "Leave");
    }

    private static void map(Frame frame, Room room, Room.Member me, Rect area) {
        Ui ui = frame.ui();
        if (room.level().isEmpty()) {
            ui.fill(area, Parts.SHADE);
            ui.text(area, "Fetching the map…", 14, Tone.DIM, Align.CENTRE);
            return;
        }
        Shell.Level level = room.level().get();
        Rect title = area.part(0, 0, area.width(), 30);
        ui.text(title.inset(36, 0, 36, 0), level.title(), 16, Tone.ACCENT, Align.CENTRE);
        List<Shell.Level> maps = maps(frame.shell());
        if (me.isHost() && maps.size() > 1) {
            int at = maps.stream().map(Shell.Level::name).toList().indexOf(level.name());
            if (ui.button(title.aligned(0, 0, 32, 30), "<")) {
                room.setLevel(maps.get(Math.floorMod(at - 1, maps.size())));
            }
            if (ui.button(title.aligned(1, 0, 32, 30), ">")) {
                room.setLevel(maps.get((at + 1) % maps.size()));
            }
        }
        ui.text(
                area.part(0, 30, area.width(), 22),
                level.sides().size() + " players  ·  " + level.size() + " m",
                12,
                Tone.DIM,
                Align.CENTRE);
        Rect picture = area.part(0, 54, area.width(), area.width() * 9 / 16);
        Rect rest = area.inset(0, 54 + (ui.picture(picture, level) ? picture.height() + 6 : 0), 0, 0);
        double side = Math.min(rest.width(), rest.height());
        Rect plan = rest.aligned(0.5, 0, side, side);
        ui.fill(plan, 0xc0000000);
        ui.preview(plan.inset(2), level);
    }

    private static void start(Ui ui, Room room, Room.Member me, Rect row) {
        Optional<String> obstacle = obstacle(room);
        Rect button = row.aligned(1, 0, SIDE_WIDTH, 40);
        if (me.isHost()) {
            if (ui.button(button, "Start", obstacle.isEmpty() && room.canStart() ? State.CHOSEN : State.DISABLED)) {
                room.start();
            }
        } else if (me.side() != 0
                && ui.button(
                        button,
                        me.isReady() ? "Not ready after all" : "Ready",
                        room.level().isEmpty() ? State.DISABLED : me.isReady() ? State.NORMAL : State.CHOSEN)) {
            room.setReady(!me.isReady());
        }
        boolean open = room.slots().stream().anyMatch(Slots::isOpen);
        String usual = !me.isHost()
                ? (me.side() == 0 ? "You will observe. " : "") + "Waiting for the host to start."
                : open ? "Open slots close when you start." : "";
        boolean asked =
                !me.isHost() && me.side() != 0 && !me.isReady() && room.level().isPresent();
        ui.text(
                row.inset(0, 0, me.isHost() || me.side() != 0 ? SIDE_WIDTH + 20 : 0, 0),
                asked ? "The host can start once you are ready." : obstacle.orElse(usual),
                14,
                asked || obstacle.isPresent() ? Tone.ACCENT : Tone.DIM,
                Align.RIGHT);
    }

    /** Why the match cannot start yet. */
    private static Optional<String> obstacle(Room room) {
        if (room.level().isEmpty()) {
            return Optional.of("Waiting for the map.");
        }
        List<Room.Slot> playing = room.slots().stream()
                .filter(slot -> slot.member().isPresent()
                        || slot.control().filter(Control::isComputer).isPresent())
                .toList();
        if (playing.stream().allMatch(slot -> slot.member().isEmpty())) {
            return Optional.of("Somebody must take a slot.");
        }
        if (playing.size() < 2) {
            return Optional.of("Waiting for an opponent: a person or the computer.");
        }
        if (playing.stream().map(Room.Slot::team).distinct().count() < 2) {
            return Optional.of("Everyone is on the same team.");
        }
        List<Room.Member> unready = room.members().stream()
                .filter(member -> member.side() != 0 && !member.isHost() && !member.isReady())
                .toList();
        return unready.stream()
                .findFirst()
                .map(first ->
                        (unready.size() == 1 ? first.name() + " is" : unready.size() + " players are") + " not ready.");
    }
}
