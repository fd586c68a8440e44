package dev.sandtable.level;

import dev.sandtable.core.schema.Textual;
import java.security.SecureRandom;
import java.util.HexFormat;

/** An entity's lasting identity. Random, so that two designers never make the same one; positive, so never zero. */
public record EntityId(long value) implements Comparable<EntityId>, Textual {
    private static final SecureRandom SOURCE = new SecureRandom();

    public static EntityId random() {
        return new EntityId(SOURCE.nextLong(1, Long.MAX_VALUE));
    }

    /** Another id that depends only on this one and {@code salt}, so that a preview and its commit agree. */
    public EntityId derived(long salt) {
        return new EntityId(derive(value, salt));
    }

    /** {@link #derived} for a tick, which must not allocate. */
    public static long derive(long value, long salt) {
        long mixed = value + (salt + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return Math.max(1, (mixed ^ (mixed >>> 31)) >>> 1);
    }

    public static EntityId parse(String text) {
        if (text.length() == 16 && text.chars().allMatch(HexFormat::isHexDigit)) {
            long value = HexFormat.fromHexDigitsToLong(text);
            if (value > 0) {
                return new EntityId(value);
            }
        }
        throw new IllegalArgumentException("an entity id: 16 hexadecimal digits, the first below 8");
    }

    @Override
    public int compareTo(EntityId other) {
        return Long.compare(value, other.value);
    }

    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(value);
    }
}
