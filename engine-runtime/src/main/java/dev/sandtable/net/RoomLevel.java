package dev.sandtable.net;

import com.github.luben.zstd.Zstd;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Packed;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.net.wire.Limits;
import dev.sandtable.net.wire.Message;
import dev.sandtable.net.wire.Plain;
import dev.sandtable.net.wire.Reason;
import dev.sandtable.net.wire.Roster;
import dev.sandtable.net.wire.Violation;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gets hold of the level that the room plays, from the game's own or from the host. One that is sent stays in memory. */
final class RoomLevel {
    private static final int MOST_TEXT_BYTES = 128 << 20;

    /** It hears on the connection's thread. */
    interface Listener {
        void arrived();

        void refused(String words);

        void declined(String words);
    }

    private final Levels levels;
    private final Connection connection;
    private final Executor worker;
    private final Listener listener;
    /** Only the newest waits for the worker, however fast the offers come. */
    private final AtomicReference<@Nullable Runnable> nextRead = new AtomicReference<>();

    private Roster.Offer offer = Roster.Offer.NONE;
    private @Nullable Level level;
    private @Nullable Parts parts;

    RoomLevel(Levels levels, Connection connection, Executor worker, Listener listener) {
        this.levels = levels;
        this.connection = connection;
        this.worker = worker;
        this.listener = listener;
    }

    Optional<Level> level() {
        return Optional.ofNullable(level);
    }

    String hash() {
        return offer.hash();
    }

    /** Offers the room one of the game's own. Any thread. */
    void choose(String name) {
        worker.execute(() -> {
            try {
                List<Message> messages = upload(name);
                connection.execute(() -> messages.forEach(connection::send));
            } catch (BadInput e) {
                connection.execute(() -> listener.declined(e.problem().toString()));
            }
        });
    }

    private List<Message> upload(String name) {
        Levels.Text own =
                levels.find(name).orElseThrow(() -> new BadInput(name, "the game has no such level", "Choose another"));
        byte[] text = own.text().getBytes(StandardCharsets.UTF_8);
        byte[] packed = Zstd.compress(text);
        byte[] sent = packed.length > Limits.LEVEL_BYTES || text.length > MOST_TEXT_BYTES ? new byte[0] : packed;
        int players = Math.clamp(own.level().players().size(), 1, Limits.PLAYERS);
        var messages = new ArrayList<Message>();
        messages.add(new Message.SetLevel(new Roster.Offer(name, own.hash(), sent.length, players)));
        messages.addAll(Parts.cut(sent, (offset, bytes) -> new Message.LevelPart(own.hash(), offset, bytes)));
        return messages;
    }

    void follow(Roster.Offer next) {
        if (next.equals(offer)) {
            return;
        }
        offer = next;
        level = null;
        parts = null;
        if (!next.hash().isEmpty()) {
            read(() -> levels.find(next.name()).map(own -> {
                if (!own.hash().equals(next.hash())) {
                    throw refusal(
                            next,
                            "differs from the host's",
                            "Use the same version of it, or have the host rename theirs");
                }
                return own.level();
            }));
        }
    }

    /** After a new connection, on which the relay knows nothing of an earlier request. */
    void askAgain() {
        if (parts != null) {
            connection.send(new Message.WantLevel(offer.hash()));
        }
    }

    void take(Message.LevelPart part) {
        if (parts != null && part.hash().equals(offer.hash())) {
            Roster.Offer sent = offer;
            parts.add(part.offset(), part.bytes()).ifPresent(packed -> {
                parts = null;
                read(() -> Optional.of(unpack(sent, packed)));
            });
        }
    }

    private static Level unpack(Roster.Offer sent, byte[] packed) {
        byte[] text = Packed.open(packed, MOST_TEXT_BYTES)
                .filter(bytes -> Hash.of(bytes).hex().equals(sent.hash()))
                .orElseThrow(() -> refusal(sent, "arrived damaged", "Ask the host to choose it again"));
        return LevelFile.read(new String(text, StandardCharsets.UTF_8), sent.name());
    }

    private void read(Supplier<Optional<Level>> reading) {
        Roster.Offer asked = offer;
        Runnable job = () -> {
            Runnable outcome = attempt(asked, reading);
            connection.execute(() -> {
                if (asked.equals(offer)) {
                    outcome.run();
                }
            });
        };
        if (nextRead.getAndSet(job) == null) {
            worker.execute(
                    () -> Objects.requireNonNull(nextRead.getAndSet(null)).run());
        }
    }

    private Runnable attempt(Roster.Offer asked, Supplier<Optional<Level>> reading) {
        try {
            Optional<Level> found = reading.get();
            return () -> found.ifPresentOrElse(this::arrive, this::ask);
        } catch (Violation e) {
            return () -> refuse(e);
        } catch (RuntimeException e) {
            String cause = e instanceof BadInput bad ? bad.problem().cause() : e.toString();
            return () -> refuse(refusal(
                    asked,
                    "cannot be read: " + Plain.line(cause, Limits.CHAT_LETTERS),
                    "Ask the host to choose another"));
        }
    }

    private void arrive(Level found) {
        level = found;
        listener.arrived();
    }

    private void ask() {
        if (offer.size() == 0 || offer.size() > Limits.LEVEL_BYTES) {
            refuse(refusal(offer, "is not in this game, and is too large to be sent", "Get a version that has it"));
        } else {
            parts = new Parts(offer.size(), Limits.LEVEL_BYTES);
            askAgain();
        }
    }

    private void refuse(Violation why) {
        listener.refused(why.refusal().words());
    }

    private static Violation refusal(Roster.Offer level, String cause, String fix) {
        return new Violation(Reason.LEVEL, "The level \"" + level.name() + "\" " + cause + ". " + fix + ".");
    }
}
