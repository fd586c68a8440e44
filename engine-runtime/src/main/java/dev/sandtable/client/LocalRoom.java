package dev.sandtable.client;

import dev.sandtable.api.Player;
import dev.sandtable.api.Room;
import dev.sandtable.api.Shell;
import dev.sandtable.net.ChecksumSender;
import dev.sandtable.net.Guest;
import dev.sandtable.net.Lockstep;
import dev.sandtable.net.link.Line;
import dev.sandtable.net.wire.Roster;
import java.lang.reflect.Member;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One frame's {@link Room}. A request for what is so already is not sent, since a screen may hand back a widget's value in every frame. */
final class LocalRoom implements Room {
    private record Person(
            int id, String name, int side, boolean isMe, boolean isHost, boolean isReady, Presence presence)
            implements Member {}

    private record Place(int side, int team, Optional<Player.Control> control, Optional<Member> member)
            implements Slot {}

    private record Spoken(String name, String text) implements Line {}

    private final Stay stay;
    private final Guest guest;
    private final Guest.State state;
    private final Roster roster;
    private final Optional<Lockstep.Status> status;
    private final Optional<Shell.Level> level;
    private final Consumer<Runnable> later;

    LocalRoom(Stay stay, Guest.State state, Optional<Shell.Level> level, Consumer<Runnable> later) {
        this.stay = stay;
        this.state = state;
        this.level = level;
        this.later = later;
        guest = stay.guest();
        roster = state.roster();
        status = stay.status();
    }

    @Override
    public State state() {
        return switch (state.phase()) {
            case HALTED -> State.HALTED;
            case CLOSED -> State.CLOSED;
            case CONNECTING -> State.CONNECTING;
            case LOBBY -> state.reconnecting() ? State.RECONNECTING : State.LOBBY;
            case PLAYING ->
                state.reconnecting()
                        ? State.RECONNECTING
                        : status.map(now -> now.catchingUp() ? State.CATCHING_UP : State.PLAYING)
                                .orElse(State.CONNECTING);
        };
    }

    @Override
    public String reason() {
        return state.isOver() ? state.problem() : "";
    }

    @Override
    public Optional<String> reportPath() {
        return state.report().flatMap(ChecksumSender.Report::folder).map(Path::toString);
    }

    @Override
    public String code() {
        return stay.code();
    }

    @Override
    public List<Member> members() {
        return roster.members().stream().map(this::person).toList();
    }

    private Member person(Roster.Member member) {
        return new Person(
                member.id(),
                member.name(),
                member.player(),
                member.id() == state.member(),
                member.id() == roster.host(),
                member.ready(),
                switch (member.presence()) {
                    case HERE -> Presence.HERE;
                    case LAGGING -> Presence.LAGGING;
                    case GONE -> Presence.GONE;
                    case LEFT, DROPPED -> Presence.LEFT;
                });
    }

    @Override
    public List<Slot> slots() {
        return level.stream()
                .flatMap(known -> known.sides().stream())
                .flatMap(side -> slot(side.number()).stream())
                .toList();
    }

    private Optional<Slot> slot(int side) {
        if (side < 1 || side > roster.slots().size()) {
            return Optional.empty();
        }
        Roster.Slot slot = roster.slots().get(side - 1);
        return Optional.of(new Place(
                side,
                slot.team(),
                switch (slot.holder()) {
                    case OPEN, PERSON -> Optional.of(Player.Control.HUMAN);
                    case CLOSED -> Optional.empty();
                    case EASY -> Optional.of(Player.Control.WEAK);
                    case NORMAL -> Optional.of(Player.Control.NORMAL);
                    case HARD -> Optional.of(Player.Control.STRONG);
                },
                roster.playing(side).map(this::person)));
    }

    @Override
    public Optional<Shell.Level> level() {
        return level;
    }

    @Override
    public void setLevel(Shell.Level next) {
        String name = next.name();
        wish(arranges() && !name.equals(roster.level().name()), () -> guest.chooseLevel(name));
    }

    @Override
    public void sit(int side) {
        wish(inLobby() && side != state.player() && (side == 0 || slot(side).isPresent()), () -> guest.sit(side));
    }

    @Override
    public void setTeam(int side, int team) {
        if (inLobby()
                && team >= 1
                && team <= dev.sandtable.net.wire.Limits.PLAYERS
                && slot(side).filter(slot -> slot.team() != team).isPresent()) {
            wish(side == state.player(), () -> guest.setTeam(team));
            wish(
                    side != state.player() && arranges(),
                    () -> guest.setSlot(side, roster.slots().get(side - 1).holder(), team));
        }
    }

    @Override
    public void setControl(int side, Optional<Player.Control> control) {
        Roster.Holder holder = control.map(chosen -> switch (chosen) {
                    case HUMAN -> Roster.Holder.OPEN;
                    case NOBODY -> Roster.Holder.CLOSED;
                    case WEAK -> Roster.Holder.EASY;
                    case NORMAL -> Roster.Holder.NORMAL;
                    case STRONG -> Roster.Holder.HARD;
                })
                .orElse(Roster.Holder.CLOSED);
        slot(side)
                .filter(slot ->
                        slot.member().isEmpty() && roster.slots().get(side - 1).holder() != holder)
                .ifPresent(slot -> wish(arranges(), () -> guest.setSlot(side, holder, slot.team())));
    }

    @Override
    public void setReady(boolean ready) {
        wish(
                inLobby()
                        && roster.member(state.member())
                                .filter(me -> me.ready() != ready)
                                .isPresent(),
                () -> guest.setReady(ready));
    }

    @Override
    public boolean canStart() {
        return arranges() && level.isPresent() && roster.obstacle().isEmpty();
    }

    @Override
    public void start() {
        wish(canStart(), guest::start);
    }

    @Override
    public List<Line> chat() {
        return state.chat().stream()
                .<Line>map(said -> new Spoken(said.name(), said.text()))
                .toList();
    }

    @Override
    public int chatCount() {
        return state.chatCount();
    }

    @Override
    public void say(String text) {
        wish(!text.isBlank(), () -> guest.say(text));
    }

    @Override
    public Optional<Member> pausedBy() {
        return roster.members().stream()
                .filter(member -> member.name().equals(roster.pausedBy()))
                .findFirst()
                .map(this::person);
    }

    @Override
    public void setPaused(boolean paused) {
        wish(plays() && paused == roster.pausedBy().isEmpty(), () -> guest.pause(paused));
    }

    @Override
    public boolean isWaiting() {
        return roster.waiting();
    }

    @Override
    public void setWaiting(boolean waiting) {
        wish(plays() && waiting != roster.waiting(), () -> guest.setWaiting(waiting));
    }

    @Override
    public void drop(Member member) {
        int id = ((Person) member).id;
        wish(id != state.member() && (plays() || arranges()), () -> guest.drop(id));
    }

    @Override
    public double progress() {
        return status.map(Lockstep.Status::progress).orElse(0.0);
    }

    @Override
    public double delay() {
        return status.map(now -> now.delayMillis() / 1000.0).orElse(0.0);
    }

    private boolean inLobby() {
        return state.phase() == Guest.Phase.LOBBY;
    }

    private boolean arranges() {
        return inLobby() && state.isHost();
    }

    private boolean plays() {
        return state.phase() == Guest.Phase.PLAYING && state.player() != 0;
    }

    private void wish(boolean due, Runnable request) {
        if (due) {
            later.accept(request);
        }
    }
}
