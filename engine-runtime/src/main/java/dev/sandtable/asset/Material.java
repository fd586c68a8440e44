package dev.sandtable.asset;

import java.util.List;
import java.util.Map;

/**
 * A metallic-roughness material with the meanings of glTF. All colours are linear.
 *
 * @param baseColour red, green, blue, alpha
 * @param emissive red, green, blue; may exceed 1
 * @param textures each multiplies its factor; a slot with no texture is absent
 */
public record Material(
        String name,
        float[] baseColour,
        float metallic,
        float roughness,
        float[] emissive,
        float normalScale,
        float occlusionStrength,
        Alpha alpha,
        float alphaCutoff,
        boolean doubleSided,
        boolean unlit,
        Map<Slot, Sampled> textures) {

    public enum Alpha {
        OPAQUE,
        MASK,
        BLEND
    }

    public enum Slot {
        BASE_COLOUR(Usage.COLOUR),
        /** Roughness in green, metalness in blue. */
        METALLIC_ROUGHNESS(Usage.DATA),
        NORMAL(Usage.NORMAL),
        OCCLUSION(Usage.MASK),
        EMISSIVE(Usage.COLOUR);

        private final Usage usage;

        Slot(Usage usage) {
            this.usage = usage;
        }

        public Usage usage() {
            return usage;
        }
    }

    public enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP
    }

    /** A texture by key, so that saving a picture changes no model's hash. {@code uvSet} is 0 or 1. */
    public record Sampled(AssetKey key, int uvSet, Wrap wrapU, Wrap wrapV, boolean nearest) {}

    /** In the order of the slots. */
    public List<AssetKey> textureKeys() {
        return textures.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(entry -> entry.getValue().key())
                .toList();
    }
}
