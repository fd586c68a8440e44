package dev.sandtable.audio;

import dev.sandtable.core.Hash;
import dev.sandtable.platform.Speakers;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Decoded sounds by content. Over the cap, those heard longest ago go first. */
final class Buffers implements AutoCloseable {
    static final long MOST_BYTES = 32 << 20;

    record Buffer(int id, long bytes, double seconds) {}

    private final Speakers speakers;
    private final Library library;
    private final Map<Hash, Buffer> kept = new LinkedHashMap<>(64, 0.75f, true);
    private long bytes;

    Buffers(Speakers speakers, Library library) {
        this.speakers = speakers;
        this.library = library;
    }

    Optional<Buffer> get(Hash hash) {
        return Optional.ofNullable(kept.get(hash))
                .or(() -> library.read(hash).map(sound -> {
                    short[] pcm = sound.pcm();
                    var buffer = new Buffer(
                            speakers.buffer(pcm, sound.channels(), sound.sampleRate()),
                            2L * pcm.length,
                            sound.seconds());
                    kept.put(hash, buffer);
                    bytes += buffer.bytes;
                    return buffer;
                }));
    }

    void trim(Predicate<Buffer> playing) {
        for (var oldest = kept.values().iterator(); bytes > MOST_BYTES && oldest.hasNext(); ) {
            Buffer buffer = oldest.next();
            if (!playing.test(buffer)) {
                oldest.remove();
                speakers.freeBuffer(buffer.id);
                bytes -= buffer.bytes;
            }
        }
    }

    long bytes() {
        return bytes;
    }

    @Override
    public void close() {
        kept.values().forEach(buffer -> speakers.freeBuffer(buffer.id));
    }
}
