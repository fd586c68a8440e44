package dev.sandtable.importer.audio;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Sound;
import dev.sandtable.core.BadInput;
import dev.sandtable.importer.Cooked;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cooks a sound file of any kind that its content shows. Vorbis is kept as it is; the rest is decoded. */
public final class SoundImporter {
    /** Part of the cache key: raise it when the output changes. */
    public static final int VERSION = 1;

    private static final int NOTABLE_GROWTH = 8 << 20;

    private SoundImporter() {}

    public static Cooked cook(AssetPath path, byte[] file) {
        var warnings = new ArrayList<String>();
        int start = afterTags(file);
        Sound sound;
        if (holds(file, start, "RIFF") && holds(file, start + 8, "WAVE")) {
            sound = WavFile.decode(path, file, start, warnings);
        } else if (holds(file, start, "fLaC")) {
            sound = FlacFile.decode(path, file, start, warnings);
        } else if (holds(file, start, "OggS")) {
            sound = OggFile.keep(path, Arrays.copyOfRange(file, start, file.length), warnings);
        } else {
            int first = Mp3File.firstFrame(file, start)
                    .orElseThrow(() -> new BadInput(
                            path, "it is not a WAV, FLAC, MP3 or Ogg Vorbis sound", "Export it as one of those"));
            sound = Mp3File.decode(path, file, first, warnings);
        }
        if (sound.data().length - file.length > NOTABLE_GROWTH) {
            warnings.add("it takes " + (sound.data().length >> 20)
                    + " MiB in a game; exported as Ogg Vorbis it would stay small");
        }
        return new Cooked(sound.toBytes(), List.of(), warnings);
    }

    // Taggers put ID3 in front of any format.
    private static int afterTags(byte[] file) {
        int at = 0;
        while (holds(file, at, "ID3") && at + 10 <= file.length) {
            int size = 0;
            for (int i = 6; i < 10; i++) {
                size = (size << 7) | (file[at + i] & 0x7F);
            }
            at += size + ((file[at + 5] & 0x10) == 0 ? 10 : 20);
        }
        return at;
    }

    static boolean holds(byte[] file, int at, String text) {
        byte[] wanted = text.getBytes(StandardCharsets.US_ASCII);
        return at <= file.length - wanted.length
                && Arrays.equals(file, at, at + wanted.length, wanted, 0, wanted.length);
    }

    static BadInput damaged(AssetPath path, String how) {
        return new BadInput(path, "it is damaged: " + how, "Export it again");
    }
}
