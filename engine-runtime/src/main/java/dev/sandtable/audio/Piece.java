package dev.sandtable.audio;

import dev.sandtable.asset.Sound;
import dev.sandtable.catalog.SoundType;
import dev.sandtable.core.Hash;
import dev.sandtable.platform.Speakers;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** One piece of music, decoded a little ahead of what is heard. */
final class Piece implements AutoCloseable {
    private static final int BUFFERS = 6;
    private static final int FRAMES = 8192;

    final String name;
    final Hash file;
    SoundType type;
    /** How far it has faded in, from 0 to 1. */
    double fade;

    private final Speakers speakers;
    private final Sound sound;
    private final int voice;
    private final Deque<Integer> queued = new ArrayDeque<>();
    private final short[] pcm;
    private Sound.Reader reader;
    private boolean ended;

    Piece(Speakers speakers, String name, SoundType type, Hash file, Sound sound) {
        this.speakers = speakers;
        this.name = name;
        this.type = type;
        this.file = file;
        this.sound = sound;
        voice = speakers.voice(false, 1);
        pcm = new short[FRAMES * sound.channels()];
        reader = sound.open();
    }

    void feed(Volumes volumes) {
        // The sine keeps the power of two pieces level as they cross.
        speakers.aim(voice, type.volume() * volumes.gain(type.bus()) * Math.sin(fade * Math.PI / 2), 0);
        // Asked first: a voice that ran dry after its buffers were taken back would play the rest twice.
        boolean dry = !speakers.isBusy(voice);
        while (speakers.unqueue(voice)) {
            speakers.freeBuffer(queued.removeFirst());
        }
        while (!ended && queued.size() < BUFFERS) {
            decode();
        }
        if (dry && !queued.isEmpty()) {
            speakers.play(voice);
        }
    }

    private void decode() {
        int frames = reader.read(pcm);
        if (frames == 0 && type.loop()) {
            reader.close();
            reader = sound.open();
            frames = reader.read(pcm);
        }
        ended = frames == 0;
        if (!ended) {
            queued.addLast(speakers.buffer(
                    Arrays.copyOf(pcm, frames * sound.channels()), sound.channels(), sound.sampleRate()));
            speakers.queue(voice, queued.getLast());
        }
    }

    boolean isOver() {
        return ended && queued.isEmpty();
    }

    /** At most. */
    long bytes() {
        return 2L * pcm.length * queued.size();
    }

    @Override
    public void close() {
        speakers.freeVoice(voice);
        queued.forEach(speakers::freeBuffer);
        reader.close();
    }
}
