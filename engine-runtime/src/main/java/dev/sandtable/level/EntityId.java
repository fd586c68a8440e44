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
