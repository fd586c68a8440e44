package dev.sandtable.client;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.match.Match;
import dev.sandtable.net.Builds;
import dev.sandtable.net.Guest;
import dev.sandtable.net.Levels;
import dev.sandtable.net.Lockstep;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game's place in a room, which outlasts its menus and matches. The host's thread changes it, and calls {@link #advance} for each frame. Any
 * thread may read it.
 */
public final class Party implements AutoCloseable {
    /** The room's match at tick 0, and what plays it. The side is 0 for an observer. */
    public record Begun(Match match, Lockstep lockstep, int side) {}

    private final Profile profile;
    private final Catalog catalog;
    private final GameModule module;
    private final Levels levels;
    private final Consumer<Guest> watcher;
    /** Those of matches that the player has left, and others still play. */
    private final List<OwnRelay> leftRunning = new CopyOnWriteArrayList<>();

    private volatile @Nullable Stay stay;
    private volatile @Nullable String nameForRun;
    private volatile boolean canRejoin;

    /** {@code watcher} is given each new connection. */
    public Party(Profile profile, Catalog catalog, GameModule module, Levels levels, Consumer<Guest> watcher) {
        this.profile = profile;
        this.catalog = catalog;
        this.module = module;
        this.levels = levels;
        this.watcher = watcher;
        canRejoin = Guest.canRejoin(profile.folder());
    }

    String name() {
        return Objects.requireNonNullElseGet(nameForRun, profile::name);
    }

    /** In place of the one that is remembered. */
    public void goBy(String name) {
        nameForRun = name;
    }

    void setName(String name) {
        if (!name.equals(name())) {
            nameForRun = null;
            profile.setName(name);
        }
    }

    /** Throws {@link BadInput} if nothing can listen there. */
    public void host(String level, String address) {
        leave();
        var relay = new OwnRelay(address);
        enter(Guest.host(relay.code(), setup()), relay, level);
    }

    public void hostOn(String level, String relayCode) {
        leave();
        enter(Guest.host(relayCode, setup()), null, level);
    }

    public void join(String code, boolean observer) {
        leave();
        enter(observer ? Guest.observe(code, setup()) : Guest.join(code, setup()), null, null);
    }

    boolean canRejoin() {
        return canRejoin && stay == null;
    }

    /** Throws {@link BadInput} if there is no seat to go back to. */
    public void rejoin() {
        leave();
        enter(
                Guest.rejoin(setup())
                        .orElseThrow(() -> new BadInput("", "There is no match to go back to", "Join one by its code")),
                null,
                null);
    }

    private Guest.Setup setup() {
        return new Guest.Setup(name(), Builds.of(catalog, module), levels, profile.folder());
    }

    private void enter(Guest guest, @Nullable OwnRelay relay, @Nullable String level) {
        stay = new Stay(guest, relay, level);
        watcher.accept(guest);
    }

    Optional<Stay> stay() {
        return Optional.ofNullable(stay);
    }

    public Optional<Guest> guest() {
        return stay().map(Stay::guest);
    }

    /** What others join by; empty until there is one. */
    public String code() {
        return stay().map(Stay::code).orElse("");
    }

    public void advance() {
        stay().ifPresent(Stay::advance);
        for (OwnRelay relay : List.copyOf(leftRunning)) {
            if (!relay.hasRoom()) {
                leftRunning.remove(relay);
                relay.close();
            }
        }
    }

    /** Whether the room's match has started, and waits for {@link #begin}. */
    public boolean isDue() {
        return stay().filter(Stay::isDue).isPresent();
    }

    /** Throws {@link BadInput}, having left the room, if the match cannot start. */
    public Begun begin() {
        try {
            return stay().orElseThrow().begin(catalog, module);
        } catch (BadInput e) {
            leave();
            throw e;
        }
    }

    /** Whether others are connected to a relay that runs in this game. */
    public boolean isServing() {
        return stay().filter(Stay::isServing).isPresent()
                || leftRunning.stream().anyMatch(relay -> relay.clients() > 0);
    }

    /** A match that runs on this machine goes on for the others. */
    public void leave() {
        if (stay instanceof Stay left) {
            stay = null;
            left.leave().ifPresent(leftRunning::add);
            canRejoin = Guest.canRejoin(profile.folder());
        }
    }

    /** Without {@link #leave} first, as after a crash, the seat is kept. */
    @Override
    public void close() {
        stay().ifPresent(Stay::close);
        leftRunning.forEach(OwnRelay::close);
    }
}
