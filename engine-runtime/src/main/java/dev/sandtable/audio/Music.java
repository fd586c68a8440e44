package dev.sandtable.audio;

import dev.sandtable.catalog.SoundType;
import dev.sandtable.platform.Speakers;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the wanted music playing, and fades out what came before it. */
final class Music implements AutoCloseable {
    static final double FADE_SECONDS = 1.5;
    private static final int MOST_FADING = 3;

    private final Speakers speakers;
    private final Library library;
    private final Deque<Piece> fading = new ArrayDeque<>();
    private @Nullable Piece current;

    Music(Speakers speakers, Library library) {
        this.speakers = speakers;
        this.library = library;
    }

    /** {@code type} is null for silence. A piece whose file has been saved again gives way to the new one. */
    void update(double seconds, String name, @Nullable SoundType type, Volumes volumes) {
        for (Piece piece : fading) {
            piece.fade = Math.max(0, piece.fade - seconds / FADE_SECONDS);
        }
        if (current != null) {
            current.fade = Math.min(1, current.fade + seconds / FADE_SECONDS);
            if (type != null
                    && current.name.equals(name)
                    && library.variants(type).contains(current.file)) {
                current.type = type;
            } else {
                fading.addLast(current);
                current = null;
            }
        }
        for (var each = fading.iterator(); each.hasNext(); ) {
            Piece piece = each.next();
            if (piece.fade == 0 || piece.isOver() || fading.size() > MOST_FADING) {
                piece.close();
                each.remove();
            }
        }
        if (current == null && type != null) {
            current = start(name, type).orElse(null);
        }
        pieces().forEach(piece -> piece.feed(volumes));
    }

    private Optional<Piece> start(String name, SoundType type) {
        return library.choose(name, type)
                .flatMap(file -> library.read(file).map(sound -> {
                    var piece = new Piece(speakers, name, type, file, sound);
                    // A fanfare must not lose its first notes.
                    piece.fade = type.loop() ? 0 : 1;
                    return piece;
                }));
    }

    /** The pieces that can be heard. */
    Stream<Piece> pieces() {
        return Stream.concat(fading.stream(), Stream.ofNullable(current)).filter(piece -> !piece.isOver());
    }

    @Override
    public void close() {
        fading.forEach(Piece::close);
        if (current != null) {
            current.close();
        }
    }
}
