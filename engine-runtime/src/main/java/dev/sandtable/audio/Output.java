package dev.sandtable.audio;

import dev.sandtable.platform.Speakers;

/** All that lives and dies with one sound device. */
record Output(Speakers speakers, Voices voices, Music music) implements AutoCloseable {
    static Output on(Speakers speakers, Library library) {
        return new Output(speakers, new Voices(speakers, library), new Music(speakers, library));
    }

    boolean isIdle() {
        return voices.isIdle() && music.pieces().findAny().isEmpty();
    }

    @Override
    public void close() {
        voices.close();
        music.close();
        speakers.close();
    }
}
