package dev.sandtable.ground;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers the results of a pure function that were used last. Any thread; two may work out the same result. */
final class Memo<K, V> {
    /** Part of a key: immutable objects compared by identity, as versions of a level share what did not change. */
    static final class Same {
        private final Object[] parts;

        Same(List<?> parts) {
            this.parts = parts.toArray();
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Same same && Arrays.equals(parts, same.parts, (a, b) -> a == b ? 0 : 1);
        }

        @Override
        public int hashCode() {
            int hash = 0;
            for (Object part : parts) {
                hash = 31 * hash + System.identityHashCode(part);
            }
            return hash;
        }
    }

    private final int capacity;
    private final SequencedMap<K, V> results = new LinkedHashMap<>(16, 0.75f, true);

    Memo(int capacity) {
        this.capacity = capacity;
    }

    V get(K key, Supplier<V> work) {
        synchronized (results) {
            V known = results.get(key);
            if (known != null) {
                return known;
            }
        }
        V result = work.get();
        synchronized (results) {
            V rival = results.putIfAbsent(key, result);
            if (results.size() > capacity) {
                results.pollFirstEntry();
            }
            return rival == null ? result : rival;
        }
    }

    List<V> remembered() {
        synchronized (results) {
            return List.copyOf(results.values());
        }
    }
}
