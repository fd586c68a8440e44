package dev.sandtable.importer.audio;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Sound;
import dev.sandtable.core.BadInput;
import java.util.Arrays;
import java.util.List;

/** Gathers decoded frames as 16-bit mono or stereo, within the limits. */
final class Samples {
    private static final int MAX_SAMPLES = 100_000_000;
    private static final int MAX_RATE = 384_000;
    private static final int MAX_CHANNELS = 8;

    /** For three to eight channels, where WAV and FLAC put each: left, right, centre, or the bass, which is dropped. */
    private static final List<String> LAYOUTS = List.of("LRC", "LRLR", "LRCLR", "LRC-LR", "LRC-CLR", "LRC-LRLR");

    private final AssetPath path;
    private final int sampleRate;
    private final int fileChannels;
    private final int channels;
    private short[] pcm = new short[4096];
    private int size;

    Samples(AssetPath path, int sampleRate, int fileChannels, List<String> warnings) {
        checkFormat(path, sampleRate, fileChannels, warnings);
        this.path = path;
        this.sampleRate = sampleRate;
        this.fileChannels = fileChannels;
        channels = Math.min(2, fileChannels);
    }

    static void checkFormat(AssetPath path, int sampleRate, int channels, List<String> warnings) {
        if (sampleRate < 1 || sampleRate > MAX_RATE || channels < 1 || channels > MAX_CHANNELS) {
            throw new BadInput(
                    path,
                    "it has " + channels + " channels at " + Integer.toUnsignedString(sampleRate) + " Hz",
                    "Export it with 1 to " + MAX_CHANNELS + " channels, at up to 384 kHz");
        }
        if (channels > 2) {
            warnings.add("its " + channels + " channels are mixed down to stereo");
        }
    }

    static void checkLength(AssetPath path, long samples) {
        if (samples > MAX_SAMPLES) {
            throw new BadInput(path, "it holds over 100 million samples", "Split it, or lower its sample rate");
        }
        if (samples <= 0) {
            throw new BadInput(path, "it holds no sound", "Export it again");
        }
    }

    /** Refuses a length that the file declares, before any of it is decoded. */
    void expect(long frames) {
        checkLength(path, frames * channels);
    }

    /** One value for each of the file's channels, with full scale at 1. */
    void add(double[] frame) {
        if (size == pcm.length) {
            checkLength(path, size + 1L);
            pcm = Arrays.copyOf(pcm, Math.min(MAX_SAMPLES, size * 2));
        }
        for (int channel = 0; channel < channels; channel++) {
            double value = fileChannels > 2 ? mix(frame, "LR".charAt(channel)) : frame[channel];
            pcm[size++] = (short) Math.clamp(Math.round(value * 32768), Short.MIN_VALUE, Short.MAX_VALUE);
        }
    }

    private double mix(double[] frame, char side) {
        String layout = LAYOUTS.get(fileChannels - 3);
        double sum = 0;
        double weights = 0;
        for (int i = 0; i < fileChannels; i++) {
            double weight = layout.charAt(i) == side ? 1 : layout.charAt(i) == 'C' ? Math.sqrt(0.5) : 0;
            sum += weight * frame[i];
            weights += weight;
        }
        return sum / weights;
    }

    int frames() {
        return size / channels;
    }

    /** The frames from {@code from} up to {@code to}. */
    Sound toSound(int from, int to) {
        checkLength(path, (long) to - from);
        pcm = Arrays.copyOfRange(pcm, from * channels, to * channels);
        return Sound.of(sampleRate, channels, pcm);
    }
}
