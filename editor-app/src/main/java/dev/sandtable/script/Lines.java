package dev.sandtable.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;

/** Reads lines of UTF-8 from someone who may send anything. */
final class Lines {
    static final int LONGEST = 16 << 20;

    private final InputStream in;

    Lines(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /** Null at the end. For a line that is too long or no text, skips it and throws {@link BadInput}. */
    @Nullable
    String next() throws IOException {
        var line = new ByteArrayOutputStream();
        int next = in.read();
        if (next < 0) {
            return null;
        }
        for (; next >= 0 && next != '\n'; next = in.read()) {
            if (line.size() <= LONGEST) {
                line.write(next);
            }
        }
        if (line.size() > LONGEST) {
            throw new BadInput("", "The line is longer than the limit of 16 MiB", "Split the work up");
        }
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(line.toByteArray()))
                    .toString();
        } catch (CharacterCodingException _) {
            throw new BadInput("", "The line is not valid UTF-8", "Send it in that encoding");
        }
    }
}
