package dev.sandtable.asset;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.core.schema.Fields;
import java.util.List;

/**
 * An artist's material shader, built into the model shaders.
 *
 * @param vertex SPIR-V, as is {@code fragment}
 */
public record SurfaceShader(List<Parameter> parameters, byte[] vertex, byte[] fragment) {
    /** The binding of the texture that has a texel for each parameter. */
    public static final int VALUES_SLOT = 10;

    public static final int FIRST_TEXTURE_SLOT = 18;
    public static final int MOST_TEXTURES = 3;
    private static final int VERSION = 1;

    public enum Type {
        NUMBER,
        COLOUR,
        TEXTURE
    }

    /** {@code fallback} is a number, or a colour as 0xRRGGBB. Only numbers have a range. */
    public record Parameter(String name, Type type, double fallback, double min, double max, String doc) {
        /** A {@code Double}, a {@link Colour} or a path. The shader may have changed since a look was saved, so what does not fit is passed over. */
        public Object valueIn(Fields given) {
            Object value = given.get(name);
            return switch (type) {
                case NUMBER -> value instanceof Number number ? Math.clamp(number.doubleValue(), min, max) : fallback;
                case COLOUR ->
                    value instanceof String text && text.matches("#(\\p{XDigit}{3}){1,2}")
                            ? Colour.parse(text)
                            : new Colour((int) fallback);
                case TEXTURE -> value instanceof String path ? path : "";
            };
        }
    }

    public static SurfaceShader read(byte[] blob) {
        var in = new WireReader(blob, "surface", VERSION);
        return new SurfaceShader(
                in.list(() -> new Parameter(
                        in.text(),
                        in.choice(Type.values()),
                        Double.longBitsToDouble(in.wide()),
                        Double.longBitsToDouble(in.wide()),
                        Double.longBitsToDouble(in.wide()),
                        in.text())),
                in.bytes(),
                in.bytes());
    }

    public byte[] toBytes() {
        var out = new WireWriter("surface", VERSION);
        return out.list(
                        parameters,
                        each -> out.text(each.name)
                                .choice(each.type)
                                .wide(Double.doubleToLongBits(each.fallback))
                                .wide(Double.doubleToLongBits(each.min))
                                .wide(Double.doubleToLongBits(each.max))
                                .text(each.doc))
                .bytes(vertex)
                .bytes(fragment)
                .toBytes();
    }
}
