package dev.sandtable.asset;

import java.io.ByteArrayOutputStream;

/**
 * Lossless coding of 16-bit sound, as bits, highest first.
 *
 * <p>Each block of {@value #BLOCK} frames holds, for each channel: 3 bits of order, 1 bit that says whether the channel
 * before was subtracted, 5 bits of Rice parameter, and each sample's difference of that order, zigzagged. A difference
 * is its quotient as zeros ended by a one, then its remainder. The parameter {@value #ALL_ZERO} stands for a block of
 * zeros. Samples before the start count as zero.
 */
final class RiceCoding {
    private static final int BLOCK = 512;
    private static final int ALL_ZERO = 31;
    private static final int HISTORY = 4;
    private static final int[][] PREDICTORS = {{}, {1}, {2, -1}, {3, -3, 1}, {4, -6, 4, -1}};

    private RiceCoding() {}

    static byte[] encode(short[] pcm, int channels) {
        var out = new BitWriter();
        int frames = pcm.length / channels;
        var signal = new int[HISTORY + BLOCK];
        var best = new int[BLOCK];
        var trial = new int[BLOCK];
        for (int start = 0; start < frames; start += BLOCK) {
            int count = Math.min(BLOCK, frames - start);
            for (int channel = 0; channel < channels; channel++) {
                long least = Long.MAX_VALUE;
                int mode = 0;
                for (int side = 0; side <= Math.min(1, channel); side++) {
                    load(pcm, channels, channel, side, start, count, signal);
                    for (int order = 0; order < PREDICTORS.length; order++) {
                        long sum = differences(signal, order, count, trial);
                        if (sum < least) {
                            least = sum;
                            mode = order * 2 + side;
                            System.arraycopy(trial, 0, best, 0, count);
                        }
                    }
                }
                int parameter = least == 0 ? ALL_ZERO : 63 - Long.numberOfLeadingZeros(Math.max(1, least / count));
                out.write(mode, 4);
                out.write(parameter, 5);
                for (int i = 0; least > 0 && i < count; i++) {
                    out.rice(best[i], parameter);
                }
            }
        }
        return out.finish();
    }

    /** Decodes a block at a time. */
    static final class Decoder implements Sound.Reader {
        private final BitReader in;
        private final int channels;
        private final int[] signal = new int[HISTORY + BLOCK];
        /** The latest block, after the last frames of the one before. */
        private final short[] window;

        private int framesLeft;
        private int count;
        private int taken;

        Decoder(byte[] data, int channels, int frames) {
            in = new BitReader(data);
            this.channels = channels;
            framesLeft = frames;
            window = new short[(HISTORY + BLOCK) * channels];
        }

        @Override
        public int read(short[] pcm) {
            int frames = 0;
            while (frames < pcm.length / channels && (taken < count || framesLeft > 0)) {
                if (taken == count) {
                    nextBlock();
                }
                int some = Math.min(count - taken, pcm.length / channels - frames);
                System.arraycopy(window, (HISTORY + taken) * channels, pcm, frames * channels, some * channels);
                taken += some;
                frames += some;
            }
            return frames;
        }

        private void nextBlock() {
            System.arraycopy(window, count * channels, window, 0, HISTORY * channels);
            count = Math.min(BLOCK, framesLeft);
            framesLeft -= count;
            taken = 0;
            for (int channel = 0; channel < channels; channel++) {
                int order = in.read(3);
                int side = in.read(1);
                int parameter = in.read(5);
                load(window, channels, channel, side, HISTORY, 0, signal);
                for (int i = 0; i < count; i++) {
                    int zigzag = parameter == ALL_ZERO ? 0 : in.rice(parameter);
                    int value = predict(signal, HISTORY + i, order) + ((zigzag >>> 1) ^ -(zigzag & 1));
                    signal[HISTORY + i] = value;
                    int at = (HISTORY + i) * channels + channel;
                    window[at] = (short) (value + side * window[at - side]);
                }
            }
        }
    }

    private static void load(short[] pcm, int channels, int channel, int side, int start, int count, int[] signal) {
        for (int i = -HISTORY; i < count; i++) {
            int at = (start + i) * channels + channel;
            signal[HISTORY + i] = start + i < 0 ? 0 : pcm[at] - side * pcm[at - side];
        }
    }

    private static long differences(int[] signal, int order, int count, int[] zigzags) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            int difference = signal[HISTORY + i] - predict(signal, HISTORY + i, order);
            zigzags[i] = (difference << 1) ^ (difference >> 31);
            sum += zigzags[i];
        }
        return sum;
    }

    private static int predict(int[] signal, int at, int order) {
        int[] weights = PREDICTORS[order];
        int sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] * signal[at - 1 - i];
        }
        return sum;
    }

    private static final class BitWriter {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private long pending;
        private int held;

        void write(int value, int bits) {
            pending = (pending << bits) | (value & ((1L << bits) - 1));
            for (held += bits; held >= 8; held -= 8) {
                bytes.write((int) (pending >>> (held - 8)));
            }
        }

        void rice(int value, int parameter) {
            int zeros = value >>> parameter;
            for (; zeros > 24; zeros -= 24) {
                write(0, 24);
            }
            write(1, zeros + 1);
            write(value, parameter);
        }

        byte[] finish() {
            write(0, 7);
            return bytes.toByteArray();
        }
    }

    private static final class BitReader {
        private final byte[] bytes;
        private int next;
        private long pending;
        private int held;

        BitReader(byte[] bytes) {
            this.bytes = bytes;
        }

        int read(int bits) {
            for (; held < bits; held += 8) {
                pending = (pending << 8) | (bytes[next++] & 0xFF);
            }
            held -= bits;
            return (int) ((pending >>> held) & ((1L << bits) - 1));
        }

        int rice(int parameter) {
            int zeros = 0;
            while (read(1) == 0) {
                zeros++;
            }
            return (zeros << parameter) | read(parameter);
        }
    }
}
