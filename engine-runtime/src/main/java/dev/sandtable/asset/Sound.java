package dev.sandtable.asset;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * A mono or stereo sound, which stays compressed until it is read.
 *
 * @param frames the samples in each channel
 */
public record Sound(int sampleRate, int channels, int frames, Encoding encoding, byte[] data) {
    private static final int VERSION = 1;

    public enum Encoding {
        /** 16-bit samples, predicted and Rice-coded. */
        LOSSLESS,
        /** A whole Ogg Vorbis file. */
        VORBIS
    }

    /** One thread. */
    public interface Reader extends AutoCloseable {
        /** Fills {@code pcm} with interleaved samples and returns the frames in it, which are fewer only at the end. */
        int read(short[] pcm);

        @Override
        default void close() {}
    }

    /** Compresses interleaved samples without loss. */
    public static Sound of(int sampleRate, int channels, short[] pcm) {
        return new Sound(
                sampleRate, channels, pcm.length / channels, Encoding.LOSSLESS, RiceCoding.encode(pcm, channels));
    }

    public static Sound read(byte[] blob) {
        var in = new WireReader(blob, "sound", VERSION);
        return new Sound(in.integer(), in.integer(), in.integer(), in.choice(Encoding.values()), in.bytes());
    }

    public byte[] toBytes() {
        return new WireWriter("sound", VERSION)
                .integer(sampleRate)
                .integer(channels)
                .integer(frames)
                .choice(encoding)
                .bytes(data)
                .toBytes();
    }

    public double seconds() {
        return (double) frames / sampleRate;
    }

    /** Decodes it all, on every call, to interleaved 16-bit samples, left first. */
    public short[] pcm() {
        var pcm = new short[frames * channels];
        try (Reader reader = open()) {
            reader.read(pcm);
        }
        return pcm;
    }

    /** Decodes from the start, a piece at a time. */
    public Reader open() {
        return switch (encoding) {
            case LOSSLESS -> new RiceCoding.Decoder(data, channels, frames);
            case VORBIS -> Vorbis.open(data).orElseThrow();
        };
    }

    /** As a 16-bit WAV file. */
    public byte[] toWav() {
        int size = frames * channels * 2;
        ByteBuffer out = ByteBuffer.allocate(44 + size).order(ByteOrder.LITTLE_ENDIAN);
        out.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(36 + size);
        out.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII)).putInt(16);
        out.putShort((short) 1).putShort((short) channels).putInt(sampleRate).putInt(sampleRate * channels * 2);
        out.putShort((short) (channels * 2)).putShort((short) 16);
        out.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(size);
        out.asShortBuffer().put(pcm());
        return out.array();
    }
}
