package dev.sandtable.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Reads text as people's editors save it: with or without a byte-order mark, in UTF-8 or UTF-16. */
public final class TextFile {
    private TextFile() {}

    /**
     * Throws {@link BadInput}, naming {@code shown}, for a file that is unreadable, past the limit, not text, or left
     * with git's conflict markers.
     */
    public static String read(Path file, Object shown, long limitBytes) {
        return of(bytesOf(file, shown, limitBytes), shown, limitBytes);
    }

    /** As {@link #read}, but what is not Unicode is taken to be Windows-1252, which Excel saves. */
    public static String readLegacy(Path file, Object shown, long limitBytes) {
        byte[] bytes = bytesOf(file, shown, limitBytes);
        try {
            return decode(bytes, shown);
        } catch (BadInput _) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    private static byte[] bytesOf(Path file, Object shown, long limitBytes) {
        try {
            refusePast(limitBytes, Files.size(file), shown);
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw BadInput.io(shown, "read", e);
        }
    }

    /** As {@link #read}, for bytes that are already in memory. */
    public static String of(byte[] bytes, Object shown, long limitBytes) {
        refusePast(limitBytes, bytes.length, shown);
        String text = decode(bytes, shown);
        refuseGitLeftovers(text, shown);
        return text;
    }

    private static void refusePast(long limitBytes, long size, Object shown) {
        if (size > limitBytes) {
            throw new BadInput(
                    shown,
                    "it is larger than the limit of " + (limitBytes >> 20) + " MiB",
                    "Check that it is the right file");
        }
    }

    private static String decode(byte[] bytes, Object shown) {
        int mark = bytes.length < 2 ? 0 : ((bytes[0] & 255) << 8) | (bytes[1] & 255);
        Charset charset = mark == 0xFFFE || mark == 0xFEFF ? StandardCharsets.UTF_16 : UTF_8;
        ByteBuffer input = ByteBuffer.wrap(bytes);
        try {
            String text = charset.newDecoder().decode(input).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException _) {
            int line = (int) IntStream.range(0, input.position())
                            .filter(i -> bytes[i] == '\n')
                            .count()
                    + 1;
            throw new BadInput(shown, line, "it is not UTF-8 text", "Save it as UTF-8");
        }
    }

    private static void refuseGitLeftovers(String text, Object shown) {
        if (text.startsWith("version https://git-lfs.")) {
            throw new BadInput(shown, "it is a Git LFS pointer, not the file itself", "Run `git lfs pull`");
        }
        int marker = text.startsWith("<<<<<<< ") ? 0 : text.indexOf("\n<<<<<<< ");
        if (marker >= 0) {
            int line =
                    (int) text.chars().limit(marker + 1L).filter(c -> c == '\n').count() + 1;
            throw new BadInput(
                    shown, line, "it holds git's conflict markers", "Resolve the conflict, or check out one side");
        }
    }
}
