package dev.sandtable.match;

import com.github.luben.zstd.Zstd;

/** An array of ints that can be compressed while it is being read. */
final class PackedWords {
    private static final int QUICKEST = 1;

    private final int length;

    /** The words, or their zstd frame. */
    private volatile Object content;

    PackedWords(int[] words) {
        length = words.length;
        content = words;
    }

    /** Each word XORed with the one before it, with the bytes of like rank together: a column's high bytes are then mostly zero. */
    void pack() {
        if (content instanceof int[] words) {
            var planes = new byte[Integer.BYTES * length];
            for (int i = 0; i < length; i++) {
                int step = words[i] ^ (i == 0 ? 0 : words[i - 1]);
                planes[i] = (byte) step;
                planes[length + i] = (byte) (step >> 8);
                planes[2 * length + i] = (byte) (step >> 16);
                planes[3 * length + i] = (byte) (step >> 24);
            }
            content = Zstd.compress(planes, QUICKEST);
        }
    }

    /** The caller must not change them. */
    int[] words() {
        Object now = content;
        if (now instanceof int[] words) {
            return words;
        }
        byte[] planes = Zstd.decompress((byte[]) now, Integer.BYTES * length);
        var words = new int[length];
        int word = 0;
        for (int i = 0; i < length; i++) {
            word ^= (planes[i] & 0xff)
                    | (planes[length + i] & 0xff) << 8
                    | (planes[2 * length + i] & 0xff) << 16
                    | planes[3 * length + i] << 24;
            words[i] = word;
        }
        return words;
    }

    long bytes() {
        return content instanceof byte[] frame ? frame.length : (long) Integer.BYTES * length;
    }
}
