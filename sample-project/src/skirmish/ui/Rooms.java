package skirmish.ui;

import dev.sandtable.api.Frame;
import dev.sandtable.api.Multiplayer;
import dev.sandtable.api.Player;
import dev.sandtable.api.Room;
import dev.sandtable.api.Seat;
import java.util.List;
import java.util.Optional;

/** What several panels ask about a game with other people. */
final class Rooms {
    private Rooms() {}

    static Optional<Room> of(Frame frame) {
        return frame.shell().multiplayer().flatMap(Multiplayer::room);
    }

    static Optional<Room.Member> me(Room room) {
        return room.members().stream().filter(Room.Member::isMe).findFirst();
    }

    static boolean isOver(Room room) {
        return room.state() == Room.State.HALTED || room.state() == Room.State.CLOSED;
    }

    static boolean isObserving(Frame frame) {
        return of(frame).isPresent() && frame.seat().filter(Seat::isWatching).isPresent();
    }

    static List<Player> winners(Frame frame) {
        return frame.world().players().stream()
                .filter(player -> player.outcome() == Player.Outcome.WON)
                .toList();
    }

    /** Of the person who plays a side, or else of the side. */
    static String name(Room room, Player player) {
        return room.members().stream()
                .filter(member -> member.side() == player.number())
                .map(Room.Member::name)
                .findFirst()
                .orElse(player.name() + (player.control().isComputer() ? " (computer)" : ""));
    }
}
