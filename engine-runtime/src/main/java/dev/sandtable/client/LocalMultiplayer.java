package dev.sandtable.client;

import dev.sandtable.api.Multiplayer;
import dev.sandtable.api.Room;
import dev.sandtable.api.Shell;
import dev.sandtable.code.Budget;
import dev.sandtable.core.BadInput;
import dev.sandtable.level.Level;
import dev.sandtable.net.Guest;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A screen's {@link Multiplayer}. */
final class LocalMultiplayer implements Multiplayer {
    private final Party party;
    private final Profile profile;
    private final Consumer<Consumer<Client>> ask;
    private @Nullable String address;
    private LocalShell.@Nullable Listed level;
    private @Nullable Room room;

    LocalMultiplayer(Party party, Profile profile, Consumer<Consumer<Client>> ask) {
        this.party = party;
        this.profile = profile;
        this.ask = ask;
    }

    /** The room stands still for a frame. */
    void begin() {
        room = party.stay()
                .map(stay -> {
                    Guest.State state = stay.guest().state();
                    return new LocalRoom(
                            stay,
                            state,
                            state.level()
                                    .map(held -> listed(state.roster().level().name(), held)),
                            this::later);
                })
                .orElse(null);
    }

    @SuppressWarnings("ReferenceEquality")
    private Shell.Level listed(String name, Level held) {
        if (level == null || level.level() != held) {
            level = new LocalShell.Listed(name, held, LocalShell.sidesOf(held), profile);
        }
        return level;
    }

    @Override
    public String name() {
        return party.name();
    }

    @Override
    public void setName(String name) {
        party.setName(name.substring(
                0,
                name.offsetByCodePoints(
                        0,
                        Math.min(name.codePointCount(0, name.length()), dev.sandtable.net.wire.Limits.NAME_LETTERS))));
    }

    @Override
    public String address() {
        if (address == null) {
            address = OwnRelay.localAddress();
        }
        return address;
    }

    @Override
    public void host(Shell.Level first, String at) {
        String name = first.name();
        later(() -> party.host(name, at));
    }

    @Override
    public void hostOn(Shell.Level first, String relayCode) {
        String name = first.name();
        later(() -> party.hostOn(name, relayCode));
    }

    @Override
    public void join(String code, boolean observer) {
        later(() -> party.join(code, observer));
    }

    @Override
    public boolean canRejoin() {
        return party.canRejoin();
    }

    @Override
    public void rejoin() {
        later(party::rejoin);
    }

    @Override
    public boolean isServing() {
        return party.isServing();
    }

    @Override
    public Optional<Room> room() {
        return Optional.ofNullable(room);
    }

    private void later(Runnable request) {
        Budget.spend(1000);
        ask.accept(client -> {
            try {
                request.run();
            } catch (BadInput e) {
                client.fail(e);
            }
        });
    }
}
