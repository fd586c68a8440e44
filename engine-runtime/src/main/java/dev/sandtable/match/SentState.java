package dev.sandtable.match;

import com.github.luben.zstd.Zstd;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Packed;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.sim.NamedState;
import dev.sandtable.sim.Sim;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessageUnpacker;

/** One tick's whole state as bytes, so that two machines can find where they differ. */
public final class SentState {
    /** Another's state of the same tick may unpack to this many times the size of one's own, and this much more. */
    private static final int LARGER = 4;

    private static final int SLACK_BYTES = 1 << 20;
    private static final Path NO_FILE = Path.of("");

    private final NamedState state;
    private final byte[] bytes;
    private final int limitBytes;

    public SentState(NamedState state) {
        this.state = state;
        byte[] body = DumpFile.FORMAT.body(new Moment(state, Fields.EMPTY)::pack);
        bytes = Zstd.compress(body);
        limitBytes = (int) Math.min(Blocks.LIMIT_BYTES, (long) LARGER * body.length + SLACK_BYTES);
    }

    public byte[] bytes() {
        return bytes;
    }

    /** With this state first. Empty if the bytes are not a state of the same tick. */
    public Optional<Comparison> compare(byte[] other) {
        return Packed.open(other, limitBytes)
                .flatMap(SentState::unpack)
                .filter(theirs -> theirs.tick() == state.tick())
                .map(theirs -> new Comparison(
                        state.tick(),
                        state.tick(),
                        List.of(Sim.RULES_VERSION, Sim.RULES_VERSION),
                        Difference.between(state, theirs)));
    }

    private static Optional<NamedState> unpack(byte[] body) {
        try (MessageUnpacker in = MessagePack.newDefaultUnpacker(body)) {
            return Optional.of(
                    Moment.unpack(in, body.length, DumpFile.FORMAT, NO_FILE).state());
        } catch (IOException | MessagePackException | BadInput _) {
            return Optional.empty();
        }
    }
}
