package dev.sandtable.importer.texture;

import dev.sandtable.asset.Texture;
import dev.sandtable.asset.Texture.Format;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxBasisParams;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;

/** One picture to encode as BC7 on the calling thread, by our encoder or by libktx, for comparing the two. */
public final class Bc7Trial {
    private static final int VK_FORMAT_R8G8B8A8_UNORM = 37;
    private static final int FASTEST = KTX.KTX_PACK_UASTC_LEVEL_FASTEST
            | KTX.KTX_PACK_UASTC_ETC1_FASTEST_HINTS
            | KTX.KTX_PACK_UASTC__ETC1_DISABLE_FLIP_AND_INDIVIDUAL
            | KTX.KTX_PACK_UASTC_FAVOR_BC7_ERROR;

    private final Picture picture;

    /** {@code name} is what errors call the picture. */
    public Bc7Trial(Object name, byte[] file) {
        picture = PictureDecoder.decode(name, file);
    }

    public int pixels() {
        return picture.pixels().length;
    }

    /** The blocks that a cook gives, made in the same bands but one after another. */
    public byte[] encode() {
        return BlockCompressor.compress(picture, Format.BC7, false);
    }

    /** The blocks of libktx's fastest setting, which reaches BC7 by way of UASTC. */
    public byte[] encodeWithLibktx() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ktxTextureCreateInfo shape = ktxTextureCreateInfo
                    .calloc(stack)
                    .vkFormat(VK_FORMAT_R8G8B8A8_UNORM)
                    .baseWidth(picture.width())
                    .baseHeight(picture.height())
                    .baseDepth(1)
                    .numDimensions(2)
                    .numLevels(1)
                    .numLayers(1)
                    .numFaces(1);
            PointerBuffer created = stack.mallocPointer(1);
            check(KTX.ktxTexture2_Create(shape, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, created));
            ktxTexture2 texture = ktxTexture2.create(created.get(0));
            try {
                Objects.requireNonNull(texture.pData())
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asIntBuffer()
                        .put(picture.pixels());
                ktxBasisParams setting = ktxBasisParams
                        .calloc(stack)
                        .structSize(ktxBasisParams.SIZEOF)
                        .codec(KTX.KTX_BASIS_CODEC_UASTC_LDR_4x4)
                        .uastcFlags(FASTEST)
                        .threadCount(1);
                check(KTX.ktxTexture2_CompressBasisEx(texture, setting));
                check(KTX.ktxTexture2_TranscodeBasis(texture, KTX.KTX_TTF_BC7_RGBA, 0));
                var blocks = new byte[picture.blocks() * Format.BC7.blockBytes()];
                Objects.requireNonNull(texture.pData()).get(blocks);
                return blocks;
            } finally {
                KTX.ktxTexture_Destroy(ktxTexture.create(texture.address()));
            }
        }
    }

    /** The RGB PSNR of {@code blocks} over the picture's whole blocks, as an independent decoder reads them. */
    public double decibels(byte[] blocks) {
        byte[] decoded = new Texture(Format.BC7, picture.width(), picture.height(), List.of(blocks)).decode(0);
        int width = picture.width() / 4 * 4;
        int height = picture.height() / 4 * 4;
        long error = 0;
        for (int i = 0; i < width * height; i++) {
            int at = i / width * picture.width() + i % width;
            for (int c = 0; c < 3; c++) {
                int miss = (decoded[at * 4 + c] & 255) - Picture.channel(picture.pixels()[at], c);
                error += (long) miss * miss;
            }
        }
        return 10 * Math.log10(255.0 * 255 * 3 * width * height / Math.max(1, error));
    }

    private static void check(int result) {
        if (result != KTX.KTX_SUCCESS) {
            throw new IllegalStateException("libktx: " + KTX.ktxErrorString(result));
        }
    }
}
