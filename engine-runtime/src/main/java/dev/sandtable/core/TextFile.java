package dev.sandtable.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Reads text as people's editors save it: with or without a byte-order mark, in UTF-8 or UTF-16. */
public final class TextFile {
    private static final int SMALL_BYTES = 1 << 20;
    private static final int HEAD_BYTES = 4096;
    private static final List<String> OUTER_MARKERS = List.of("<<<<<<<", ">>>>>>>");
    private static final List<String> MARKERS = List.of("<<<<<<<", "|||||||", "=======", ">>>>>>>");

    private TextFile() {}

    /**
     * Throws {@link BadInput}, naming {@code shown}, for a file that is unreadable, past the limit, not text, or left
     * with git's conflict markers.
     */
    public static String read(Path file, Object shown, long limitBytes) {
        return of(bytesOf(file, shown, limitBytes), shown, limitBytes);
    }

    /** The same, except that bytes which are not UTF-8 become U+FFFD in the lines that check themselves. */
    public static String read(Path file, Object shown, long limitBytes, Predicate<String> checksItself) {
        byte[] bytes = bytesOf(file, shown, limitBytes);
        String text;
        try {
            text = decode(bytes, shown);
        } catch (BadInput e) {
            text = withoutMark(new String(bytes, UTF_8));
            if (!text.lines().filter(line -> line.indexOf('\uFFFD') >= 0).allMatch(checksItself)) {
                throw e;
            }
        }
        return withoutGitLeftovers(text, shown);
    }

    /** As {@link #read}, but what is not Unicode is taken to be Windows-1252, which Excel saves. */
    public static String readLegacy(Path file, Object shown, long limitBytes) {
        byte[] bytes = bytesOf(file, shown, limitBytes);
        String text;
        try {
            text = decode(bytes, shown);
        } catch (BadInput _) {
            text = new String(bytes, Charset.forName("windows-1252"));
        }
        return withoutGitLeftovers(text, shown);
    }

    /** As {@link #read}, for bytes that are already in memory. */
    public static String of(byte[] bytes, Object shown, long limitBytes) {
        refusePast(limitBytes, bytes.length, shown);
        return withoutGitLeftovers(decode(bytes, shown), shown);
    }

    /** Spares reading all of a large file that has no {@code word} near its start. */
    public static void refuseLargeStranger(Path file, Object shown, String word) {
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > SMALL_BYTES
                    && !new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1)
                            .replace("\0", "")
                            .contains(word)) {
                throw new BadInput(shown, 1, "it is not a Sandtable file", "Check that it is the right file");
            }
        } catch (IOException e) {
            throw BadInput.io(shown, "read", e);
        }
    }

    /**
     * For a text that would not parse: the refusal of its first conflict marker. Reading refuses only the outer two, since
     * a comment may hold a row of equals signs.
     */
    public static Optional<BadInput> conflictIn(String text, Object shown) {
        return MARKERS.stream()
                .mapToInt(marker -> lineStarting(marker, text))
                .filter(at -> at >= 0)
                .sorted()
                .mapToObj(at -> new BadInput(
                        shown,
                        (int) text.substring(0, at + 1).lines().count(),
                        "it holds git's conflict markers",
                        "Resolve the conflict, or check out one side"))
                .findFirst();
    }

    private static int lineStarting(String marker, String text) {
        int at = text.indexOf(marker);
        while (at > 0 && text.charAt(at - 1) != '\n' && text.charAt(at - 1) != '\r') {
            at = text.indexOf(marker, at + 1);
        }
        return at;
    }

    private static byte[] bytesOf(Path file, Object shown, long limitBytes) {
        try {
            if (Files.isRegularFile(file)) {
                refusePast(limitBytes, Files.size(file), shown);
                return Files.readAllBytes(file);
            }
            // A pipe or a device has no size to go by.
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes((int) limitBytes + 1);
                refusePast(limitBytes, bytes.length, shown);
                return bytes;
            }
        } catch (IOException e) {
            throw BadInput.io(shown, "read", e);
        }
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
            return withoutMark(charset.newDecoder().decode(input).toString());
        } catch (CharacterCodingException _) {
            int line = (int) IntStream.range(0, input.position())
                            .filter(i -> bytes[i] == '\n')
                            .count()
                    + 1;
            throw new BadInput(shown, line, "it is not UTF-8 text", "Save it as UTF-8");
        }
    }

    private static String withoutMark(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static String withoutGitLeftovers(String text, Object shown) {
        if (text.startsWith("version https://git-lfs.")) {
            throw new BadInput(shown, "it is a Git LFS pointer, not the file itself", "Run `git lfs pull`");
        }
        if (OUTER_MARKERS.stream().anyMatch(marker -> lineStarting(marker, text) >= 0)) {
            throw conflictIn(text, shown).orElseThrow();
        }
        return text;
    }
}
