package dev.sandtable.importer.audio;

import static dev.sandtable.importer.audio.SoundImporter.damaged;
import static dev.sandtable.importer.audio.SoundImporter.holds;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Sound;
import dev.sandtable.asset.Vorbis;
import dev.sandtable.core.BadInput;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Checks an Ogg Vorbis file to its end, so that a game may decode it without checks. */
final class OggFile {
    private static final int HEADER = 27;
    private static final int LAST_PAGE = 4;
    private static final int[] CRC =
            IntStream.range(0, 256).map(OggFile::crcOfByte).toArray();

    private OggFile() {}

    static Sound keep(AssetPath path, byte[] file, List<String> warnings) {
        byte[] stream = Arrays.copyOf(file, streamLength(path, file));
        if (holds(file, stream.length, "OggS")) {
            warnings.add("it holds several streams, and only the first is kept");
        }
        if (!holds(file, HEADER + (file[HEADER - 1] & 0xFF) + 1, "vorbis")) {
            throw new BadInput(path, "it is Ogg, but holds Opus or another codec", "Export it as Ogg Vorbis");
        }
        try (Vorbis vorbis = Vorbis.open(stream).orElseThrow(() -> damaged(path, "its Vorbis headers are wrong"))) {
            Samples.checkFormat(path, vorbis.sampleRate(), vorbis.fileChannels(), warnings);
            var piece = new short[1 << 16];
            int frames = 0;
            int read;
            do {
                read = vorbis.read(piece);
                frames += read;
                Samples.checkLength(path, (long) frames * vorbis.channels());
            } while (read > 0);
            return new Sound(vorbis.sampleRate(), vorbis.channels(), frames, Sound.Encoding.VORBIS, stream);
        }
    }

    // stb checks no page's checksum, and takes a cut file for a short one.
    private static int streamLength(AssetPath path, byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int page = 0;
        while (holds(file, page, "OggS") && page + HEADER <= file.length) {
            int body = page + HEADER + (file[page + HEADER - 1] & 0xFF);
            int end = body;
            for (int i = page + HEADER; i < Math.min(body, file.length); i++) {
                end += file[i] & 0xFF;
            }
            if (end > file.length) {
                break;
            }
            int crc = 0;
            for (int i = page; i < end; i++) {
                int value = i >= page + 22 && i < page + 26 ? 0 : file[i] & 0xFF;
                crc = (crc << 8) ^ CRC[(crc >>> 24) ^ value];
            }
            if (crc != in.getInt(page + 22)) {
                throw damaged(path, "the page at byte " + page + " fails its checksum");
            }
            if ((file[page + 5] & LAST_PAGE) != 0) {
                return end;
            }
            page = end;
        }
        throw damaged(path, "it is cut short");
    }

    private static int crcOfByte(int value) {
        int crc = value << 24;
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc << 1) ^ (crc < 0 ? 0x04C11DB7 : 0);
        }
        return crc;
    }
}
