package dev.sandtable.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sandtable.core.Hash;
import dev.sandtable.farm.Servers;
import dev.sandtable.store.SharedStore.Entry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class InventoryTest {
    private static final Instant NOW = Instant.parse("2030-01-31T00:00:00Z");

    private static Entry aged(String name, int hours) {
        return new Entry(name, 10, NOW.minus(Duration.ofHours(hours)));
    }

    @Test
    void theLeastRecentlyUsedGoFirstButNotWhatARunMayNeed() {
        var held = new Inventory(
                List.of(aged("cooked/new", 1), aged("cooked/old", 100), aged("cooked/middle", 50)),
                List.of(),
                List.of(aged("blobs/running", 2), aged("blobs/over", 60)));

        assertThat(held.surplus(NOW, Duration.ofHours(55), Long.MAX_VALUE))
                .extracting(Entry::name)
                .containsExactly("cooked/old", "blobs/over");
        assertThat(held.surplus(NOW, Duration.ofHours(999), 40))
                .extracting(Entry::name)
                .containsExactly("cooked/old");
        assertThat(held.surplus(NOW, Duration.ofHours(999), 0))
                .extracting(Entry::name)
                .containsExactly("cooked/old", "blobs/over", "cooked/middle", "cooked/new");
    }

    @Test
    @Tag("slow")
    void aPrunePagesPastAThousandObjectsAndLeavesOtherPeoples() throws Exception {
        List<String> foreign = List.of("blobs/00/notes", "cooked/dinner", "other/ab/" + "ab".repeat(32));
        try (SharedStore store = SharedStore.open(Servers.newStore(), Path.of(""))) {
            var names = new ArrayList<>(foreign);
            IntStream.range(0, 1100).forEach(i -> names.add(Layout.result(Hash.of("" + i))));
            names.add(Vault.nameOf(Hash.of("blob")));
            names.parallelStream().forEach(name -> {
                try {
                    store.put(name, new byte[3]);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });

            Inventory held = Inventory.of(store);
            assertThat(held.results()).hasSize(1100);
            assertThat(Inventory.bytes(held.all())).isEqualTo(3 * 1101);
            Instant later = Instant.now().plus(Duration.ofDays(2));
            assertThat(held.surplus(later, Duration.ofDays(3), Long.MAX_VALUE)).isEmpty();
            store.delete(held.surplus(later, Duration.ofDays(1), Long.MAX_VALUE).stream()
                    .map(Entry::name)
                    .toList());

            var left = new ArrayList<String>();
            store.list("", entry -> left.add(entry.name()));
            assertThat(left).containsExactlyInAnyOrderElementsOf(foreign);
        }
    }
}
