package dev.sandtable.importer.texture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.asset.Texture;
import dev.sandtable.asset.Texture.Format;
import dev.sandtable.asset.Usage;
import dev.sandtable.core.Hash;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Bc7EncoderTest {
    /** Changes only together with {@link TextureImporter#VERSION}. */
    private static final String DIGEST = "5d099b6804bd0309cdbc91f6170fd8a4e6afaff95f56898541b0074ba91f7ae3";

    /** Blocks of every kind: flat, smooth, noisy, in two parts, opaque, translucent and cut out. */
    private static Picture medley(int side) {
        var random = new Random(7);
        var picture = new Picture(side, side);
        for (int block = 0; block < picture.blocks(); block++) {
            int[] bases = {random.nextInt(), random.nextInt()};
            int parts = random.nextBoolean() ? 0 : Partitions.MASKS[random.nextInt(64)];
            int noise = ((1 << random.nextInt(6)) - 1) * 0x01010101;
            int kind = random.nextInt(6);
            for (int p = 0; p < 16; p++) {
                int pixel = bases[(parts >> p) & 1] ^ (random.nextInt() & noise);
                int alpha = kind == 0 ? pixel >>> 24 : kind == 1 ? random.nextInt(2) * 255 : 255;
                int at = (block / (side / 4) * 4 + p / 4) * side + block % (side / 4) * 4 + p % 4;
                picture.pixels()[at] = (pixel & 0xFFFFFF) | (alpha << 24);
            }
        }
        return picture;
    }

    /** Prints the digest of the medley's mips, encoded as often as the argument says so that the compiler gets to work. */
    public static void main(String[] arguments) {
        String digest = "";
        for (int round = 0; round < Integer.parseInt(arguments[0]); round++) {
            List<byte[]> mips = Mips.chain(medley(384), Usage.COLOUR, 384).stream()
                    .map(level -> BlockCompressor.compress(level, Format.BC7))
                    .toList();
            digest = Hash.of(new Texture(Format.BC7, 384, 384, mips).toBytes()).toString();
        }
        System.out.print(digest);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 -XX:TieredStopAtLevel=1 -Djava.util.concurrent.ForkJoinPool.common.parallelism=7",
                "2 -Xbatch -XX:MaxVectorSize=16 -XX:UseAVX=0 -XX:-UseFMA",
                "2 -Xbatch -Djava.util.concurrent.ForkJoinPool.common.parallelism=0"
            })
    void theBytesAreTheSameWhateverTheCompilerVectorWidthOrThreads(String setup)
            throws IOException, InterruptedException {
        List<String> words = List.of(setup.split(" ", -1));
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(words.subList(1, words.size()));
        command.addAll(List.of(Bc7EncoderTest.class.getName(), words.getFirst()));
        Process child = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8)).isEqualTo(DIGEST);
        assertThat(child.waitFor()).isZero();
    }

    @Test
    void aBlocksBytesDoNotDependOnItsBatch() {
        Picture picture = medley(160);
        var alone = new byte[picture.blocks() * 16];
        for (int block = 0; block < picture.blocks(); block++) {
            BlockCompressor.compress(picture, Format.BC7, block, block + 1, alone);
        }

        assertThat(BlockCompressor.compress(picture, Format.BC7)).isEqualTo(alone);
    }

    @Test
    void everyKindOfBlockDecodesCloseToItsPixelsAndKeepsExtremeAlpha() {
        Picture picture = medley(256);
        byte[] blocks = BlockCompressor.compress(picture, Format.BC7);
        byte[] decoded = new Texture(Format.BC7, 256, 256, List.of(blocks)).decode(0);
        var modes = new int[picture.blocks()];
        for (int block = 0; block < modes.length; block++) {
            modes[block] = Integer.numberOfTrailingZeros(blocks[block * 16]);
        }
        int worst = 0;
        for (int i = 0; i < decoded.length; i++) {
            int wanted = Picture.channel(picture.pixels()[i / 4], i % 4);
            worst = Math.max(worst, Math.abs((decoded[i] & 255) - wanted));
            if (i % 4 == 3 && wanted % 255 == 0) {
                assertThat(decoded[i] & 255).isEqualTo(wanted);
            }
        }

        assertThat(modes).containsOnly(1, 3, 5, 6);
        assertThat(worst).as("the largest miss, where noise spans 32").isLessThan(32);
    }
}
