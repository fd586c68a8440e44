package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Multiplayer;
import dev.sandtable.api.Rect;
import dev.sandtable.api.Shell;
import dev.sandtable.api.Ui;
import dev.sandtable.api.Ui.Align;
import dev.sandtable.api.Ui.State;
import dev.sandtable.api.Ui.Tone;
import java.util.List;

/** The ways into a room: to join one by its code, to host one, or to go back to one. */
final class MultiplayerPage {
    private static final int NAME_LETTERS = 24;

    private String name = "";
    private String code = "";
    private String address = "";
    private String relay = "";
    private boolean opened;
    private boolean onRelay;
    private boolean pastingRelay;

    /** Returns whether the player went back. */
    boolean draw(Frame frame, Multiplayer multiplayer) {
        Ui ui = frame.ui();
        if (!opened) {
            opened = true;
            name = multiplayer.name();
            address = multiplayer.address();
        }
        frame.shell().pasted().ifPresent(text -> {
            relay = pastingRelay ? text : relay;
            code = pastingRelay ? code : text;
        });
        Rect page = Parts.dialog(ui, "Multiplayer", 640, 516);
        Rect row = page.part(0, 0, page.width(), 34);
        ui.text(row, "Your name", 15, Tone.PLAIN, Align.LEFT);
        String typed =
                Parts.cut(Parts.field(ui, row.inset(110, 0, 0, 0), name, "What the others call you"), NAME_LETTERS);
        if (!typed.equals(name) && !typed.isBlank()) {
            multiplayer.setName(typed.strip());
        }
        name = typed;
        join(frame, multiplayer, section(ui, page.part(0, 48, page.width(), 120), "Join a game"));
        host(frame, multiplayer, section(ui, page.part(0, 180, page.width(), 196), "Host a game"));
        if (multiplayer.canRejoin()) {
            ui.text(
                    page.aligned(1, 1, 440, 40).inset(0, 0, 152, 0),
                    "Your last match was cut off.",
                    14,
                    Tone.ACCENT,
                    Align.RIGHT);
            if (ui.button(page.aligned(1, 1, 140, 40), "Rejoin", State.CHOSEN)) {
                multiplayer.rejoin();
            }
        }
        return ui.button(page.aligned(0, 1, 140, 40), "Back");
    }

    /** Returns the room under its heading. */
    private static Rect section(Ui ui, Rect area, String heading) {
        ui.fill(area.part(0, 0, area.width(), 1), 0x40000000 | (Parts.GOLD & 0xffffff));
        ui.text(area.part(0, 6, area.width(), 30), heading, 17, Tone.ACCENT, Align.LEFT);
        return area.inset(0, 40, 0, 0);
    }

    private void join(Frame frame, Multiplayer multiplayer, Rect area) {
        Ui ui = frame.ui();
        Rect field = area.part(0, 0, area.width() - 98, 34);
        code = Parts.field(ui, field, code, "The code that the host sent you");
        paste(frame, area.aligned(1, 0, 90, 34), false);
        boolean able = !code.isBlank() && !name.isBlank();
        Rect buttons = area.aligned(1, 1, 288, 36);
        ui.text(
                area.aligned(0, 1, 290, 36),
                "An observer can also join a match that has begun.",
                12,
                Tone.DIM,
                Align.LEFT);
        if (ui.button(buttons.cell(0, 2, 1, 8), "Observe", able ? State.NORMAL : State.DISABLED)) {
            multiplayer.join(code.strip(), true);
        }
        if (ui.button(buttons.cell(1, 2, 1, 8), "Join", able ? State.CHOSEN : State.DISABLED)
                || (able && ui.entered(field))) {
            multiplayer.join(code.strip(), false);
        }
    }

    private void host(Frame frame, Multiplayer multiplayer, Rect area) {
        Ui ui = frame.ui();
        Rect tabs = area.part(0, 0, 340, 32);
        if (ui.button(tabs.cell(0, 2, 1, 6), "On this computer", onRelay ? State.NORMAL : State.CHOSEN)) {
            onRelay = false;
        }
        if (ui.button(tabs.cell(1, 2, 1, 6), "On a relay", onRelay ? State.CHOSEN : State.NORMAL)) {
            onRelay = true;
        }
        Rect row = area.part(0, 42, area.width(), 34);
        ui.text(row, onRelay ? "Relay's code" : "Your address", 15, Tone.PLAIN, Align.LEFT);
        if (onRelay) {
            relay = Parts.field(ui, row.inset(110, 0, 98, 0), relay, "From whoever runs the relay");
            paste(frame, row.aligned(1, 0, 90, 34), true);
        } else {
            address = Parts.field(ui, row.inset(110, 0, 0, 0), address, "host or host:port");
        }
        List<Shell.Level> maps = LobbyPage.maps(frame.shell());
        Rect last = area.part(0, 86, area.width(), 36);
        ui.text(
                last.inset(0, 0, 156, 0),
                maps.isEmpty()
                        ? "This game has no map for two or more players."
                        : onRelay
                                ? "Nobody needs an open port, and the match goes on if you quit."
                                : "The others must be able to reach this address: on your own network, or through an open UDP port. The match ends if you quit.",
                12,
                Tone.DIM,
                Align.LEFT);
        boolean able = !maps.isEmpty() && !name.isBlank() && !(onRelay ? relay : address).isBlank();
        if (ui.button(last.aligned(1, 0, 140, 36), "Host", able ? State.CHOSEN : State.DISABLED)) {
            if (onRelay) {
                multiplayer.hostOn(maps.getFirst(), relay.strip());
            } else {
                multiplayer.host(maps.getFirst(), address.strip());
            }
        }
    }

    private void paste(Frame frame, Rect area, boolean ofRelay) {
        if (frame.ui().button(area, "Paste")) {
            pastingRelay = ofRelay;
            frame.shell().paste();
        }
    }
}
