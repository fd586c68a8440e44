package dev.sandtable.importer.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.asset.Texture;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples were saved by ImageMagick and libwebp; the PNG files beside them hold the same pixels. */
class PictureDecoderTest {
    private static byte[] sample(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(PictureDecoderTest.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "plain.tga,opaque.png,0",
        "runs-alpha.tga,alpha.png,0",
        "palette.tga,palette.png,0",
        "grey.tga,grey.png,0",
        "five-bits.tga,five-bits.png,1",
        "lossless.webp,opaque.png,0",
        "lossless-alpha.webp,alpha.png,0",
        "lossy.webp,opaque.png,12",
        "lossy-alpha.webp,alpha.png,12"
    })
    void aSampleDecodesToItsSourceAndIsRefusedWhenCutShort(String name, String source, int tolerance)
            throws IOException {
        byte[] file = sample(name);
        Picture wanted = PictureDecoder.decode(source, sample(source));
        Picture found = PictureDecoder.decode("t.png", file);

        assertThat(found.width() + "x" + found.height()).isEqualTo("19x13");
        for (int i = 0; i < found.pixels().length * 4; i++) {
            int miss = Picture.channel(found.pixels()[i / 4], i % 4) - Picture.channel(wanted.pixels()[i / 4], i % 4);
            assertThat(Math.abs(miss)).as("byte %d", i).isLessThanOrEqualTo(i % 4 == 3 ? 0 : tolerance);
        }
        for (int length = 0; length < file.length; length += 5) {
            byte[] part = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> PictureDecoder.decode(name, part)).isInstanceOf(BadInput.class);
        }
    }

    @Test
    void aTgaMayStartAtTheTopRightAndLeaveItsAlphaUnused() {
        byte[] file = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 32, 0x30, 1, 2, 3, 0, 4, 5, 6, 0};

        assertThat(PictureDecoder.decode("t.tga", file).pixels()).containsExactly(0xFF040506, 0xFF010203);
    }

    @ParameterizedTest
    @CsvSource({"plain.tga,12,20000", "lossy-alpha.webp,24,19999"})
    void aHeaderPastTheLimitIsRefused(String name, int widthAt, short stored) throws IOException {
        byte[] file = sample(name);
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putShort(widthAt, stored);

        assertThatThrownBy(() -> PictureDecoder.decode(name, file)).hasMessageContainingAll(name, "20000x13", "16384");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "alpha.png",
                "opaque.jpg",
                "runs-alpha.tga",
                "palette.tga",
                "lossless-alpha.webp",
                "lossy.webp",
                "lossy-alpha.webp"
            })
    void aDamagedPictureGivesATextureOrBadInput(String name) throws IOException {
        byte[] whole = sample(name);
        var settings = new TextureSettings(16_384, TextureSettings.Use.AUTO, false);
        var random = new Random(11);
        int refused = 0;
        for (int round = 0; round < 200; round++) {
            byte[] file = whole.clone();
            for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
                int at = random.nextInt(random.nextBoolean() ? 48 : file.length);
                file[at] = (byte) (random.nextBoolean() ? random.nextInt() : file[at] ^ (1 << random.nextInt(8)));
            }
            if (name.endsWith(".png")) {
                mendChecksums(ByteBuffer.wrap(whole), file);
            }
            try {
                Texture texture = Texture.read(new TextureImporter()
                        .cook(name, file, Usage.COLOUR, settings)
                        .blob());
                assertThat(texture.decode(texture.mips().size() - 1)).hasSize(4);
            } catch (BadInput e) {
                assertThat(e).hasMessageContaining(name);
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 199);
    }

    // Otherwise the checksums would stop all damage before it reached the decoder.
    private static void mendChecksums(ByteBuffer whole, byte[] file) {
        for (int at = 8; at < file.length; at += whole.getInt(at) + 12) {
            var crc = new CRC32();
            crc.update(file, at + 4, whole.getInt(at) + 4);
            ByteBuffer.wrap(file).putInt(at + 8 + whole.getInt(at), (int) crc.getValue());
        }
    }
}
