package dev.sandtable.asset;

import java.util.List;

/** A named animation. A node's property that has no channel stays at rest. */
public record Clip(String name, float seconds, List<Channel> channels) {
    public enum Property {
        TRANSLATION(0, 3),
        ROTATION(3, 4),
        SCALE(7, 3),
        /** Not part of {@link Model.Node#rest}: a key holds one value for each of {@link Model.Node#weights}. */
        WEIGHTS(0, 0);

        private final int offset;
        private final int width;

        Property(int offset, int width) {
            this.offset = offset;
            this.width = width;
        }

        /** Where it starts in {@link Model.Node#rest}. */
        public int offset() {
            return offset;
        }

        public int width() {
            return width;
        }
    }

    public enum Interpolation {
        STEP,
        LINEAR,
        /** Each key holds an in-tangent, a value and an out-tangent. */
        CUBIC
    }

    /** {@code times} are seconds, at least one, never falling. */
    public record Channel(int node, Property property, Interpolation interpolation, float[] times, float[] values) {
        /** How many numbers make one value. */
        public int width() {
            return values.length / times.length / (interpolation == Interpolation.CUBIC ? 3 : 1);
        }
    }
}
