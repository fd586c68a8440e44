package dev.sandtable.importer.audio;

import static dev.sandtable.importer.audio.SoundImporter.damaged;
import static dev.sandtable.importer.audio.SoundImporter.holds;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Sound;
import dev.sandtable.core.BadInput;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Reads RIFF WAVE with whole-number or floating-point samples. */
final class WavFile {
    private static final int INTEGER = 1;
    private static final int FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;

    private WavFile() {}

    static Sound decode(AssetPath path, byte[] file, int start, List<String> warnings) {
        ByteBuffer format = chunk(path, file, start, "fmt ");
        if (format.limit() < 16) {
            throw damaged(path, "its format chunk is too short");
        }
        int kind = format.getChar(0) == EXTENSIBLE && format.limit() >= 26 ? format.getChar(24) : format.getChar(0);
        int channels = format.getChar(2);
        int bits = format.getChar(14);
        if (!((kind == INTEGER && bits >= 8 && bits <= 32) || (kind == FLOAT && (bits == 32 || bits == 64)))) {
            throw new BadInput(
                    path,
                    "its samples are of a kind that is not read (WAV format " + kind + ", " + bits + " bits)",
                    "Export it as PCM");
        }
        var samples = new Samples(path, format.getInt(4), channels, warnings);
        int width = format.getChar(12) / channels;
        if (width * 8 < bits || (kind == FLOAT ? width * 8 != bits : width > 4)) {
            throw damaged(path, "its frame size does not fit its samples");
        }
        ByteBuffer data = chunk(path, file, start, "data");
        int frames = data.limit() / (width * channels);
        samples.expect(frames);
        var frame = new double[channels];
        for (int i = 0; i < frames; i++) {
            for (int channel = 0; channel < channels; channel++) {
                frame[channel] = kind == INTEGER ? whole(data, width) : width == 4 ? data.getFloat() : data.getDouble();
            }
            samples.add(frame);
        }
        return samples.toSound(0, frames);
    }

    private static double whole(ByteBuffer data, int width) {
        int value = 0;
        for (int i = 0; i < width; i++) {
            value = (value >>> 8) | (data.get() << 24);
        }
        // Eight-bit samples alone are unsigned.
        return (width == 1 ? value ^ Integer.MIN_VALUE : value) / 0x1p31;
    }

    private static ByteBuffer chunk(AssetPath path, byte[] file, int start, String name) {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        long at = start + 12L;
        while (at + 8 <= file.length) {
            long size = Integer.toUnsignedLong(in.getInt((int) at + 4));
            long left = file.length - at - 8;
            if (holds(file, (int) at, name)) {
                // A program that writes to a pipe cannot go back to fill in the size, and leaves a huge one.
                if (size > left && size < 0x7FFF0000L) {
                    throw damaged(path, "it is cut short");
                }
                return in.slice((int) at + 8, (int) Math.min(size, left)).order(ByteOrder.LITTLE_ENDIAN);
            }
            at += 8 + size + (size & 1);
        }
        throw damaged(path, "it has no \"" + name.strip() + "\" chunk");
    }
}
