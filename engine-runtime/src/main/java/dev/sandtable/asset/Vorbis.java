package dev.sandtable.asset;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Optional;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryUtil;

/** Decodes an Ogg Vorbis file from its start, a piece at a time. One thread. */
public final class Vorbis implements Sound.Reader {
    private final ByteBuffer file;
    private final long handle;
    private final int sampleRate;
    private final int fileChannels;

    private Vorbis(ByteBuffer file, long handle) {
        this.file = file;
        this.handle = handle;
        try (STBVorbisInfo info = STBVorbisInfo.malloc()) {
            STBVorbis.stb_vorbis_get_info(handle, info);
            sampleRate = info.sample_rate();
            fileChannels = info.channels();
        }
    }

    /** Empty if the headers are not those of Vorbis. */
    public static Optional<Vorbis> open(byte[] ogg) {
        ByteBuffer file = MemoryUtil.memAlloc(ogg.length).put(ogg).flip();
        long handle = STBVorbis.stb_vorbis_open_memory(file, new int[1], null);
        if (handle == 0) {
            MemoryUtil.memFree(file);
            return Optional.empty();
        }
        return Optional.of(new Vorbis(file, handle));
    }

    public int sampleRate() {
        return sampleRate;
    }

    public int fileChannels() {
        return fileChannels;
    }

    /** The channels that {@link #read} gives: surround sound is mixed down to two. */
    public int channels() {
        return Math.min(2, fileChannels);
    }

    @Override
    public int read(short[] pcm) {
        ShortBuffer samples = MemoryUtil.memAllocShort(pcm.length);
        try {
            int frames = STBVorbis.stb_vorbis_get_samples_short_interleaved(handle, channels(), samples);
            samples.get(pcm, 0, frames * channels());
            return frames;
        } finally {
            MemoryUtil.memFree(samples);
        }
    }

    @Override
    public void close() {
        STBVorbis.stb_vorbis_close(handle);
        MemoryUtil.memFree(file);
    }
}
