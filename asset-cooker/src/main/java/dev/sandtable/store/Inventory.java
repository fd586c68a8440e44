package dev.sandtable.store;

import dev.sandtable.store.SharedStore.Entry;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;

/** All that Sandtable has put in a store, and nothing else. An entry's time is when it was last written or used. */
public record Inventory(List<Entry> results, List<Entry> uses, List<Entry> farm) {
    /** A run of the farm may be waiting for a blob this young, so the want of room does not remove it. */
    private static final Duration RUNNING = Duration.ofDays(1);

    public static Inventory of(SharedStore store) throws IOException {
        List<Entry> uses = list(store, Layout.USES);
        var usedAt = new HashMap<String, Instant>();
        for (Entry use : uses) {
            for (String name : Layout.used(store.get(use.name()).orElse(new byte[0]))) {
                usedAt.merge(name, use.written(), Inventory::later);
            }
        }
        List<Entry> results = list(store, Layout.RESULTS).stream()
                .map(entry -> new Entry(
                        entry.name(),
                        entry.bytes(),
                        later(entry.written(), usedAt.getOrDefault(entry.name(), Instant.MIN))))
                .toList();
        return new Inventory(results, uses, list(store, Vault.FOLDER));
    }

    /** Least recently used first; a list of uses comes after the results that it vouches for. */
    public List<Entry> all() {
        var all = new ArrayList<>(results);
        all.addAll(farm);
        all.addAll(uses);
        all.sort(Comparator.comparing(Entry::written));
        return all;
    }

    /** What has not been used for {@code age}, and then the least recently used until the rest fits in {@code maxBytes}. */
    public List<Entry> surplus(Instant now, Duration age, long maxBytes) {
        List<Entry> all = all();
        long size = bytes(all);
        var surplus = new ArrayList<Entry>();
        for (Entry entry : all) {
            Duration idle = Duration.between(entry.written(), now);
            boolean running = entry.name().startsWith(Vault.FOLDER) && idle.compareTo(RUNNING) < 0;
            if (idle.compareTo(age) > 0 || (size > maxBytes && !running)) {
                surplus.add(entry);
                size -= entry.bytes();
            }
        }
        return surplus;
    }

    public static long bytes(List<Entry> entries) {
        return entries.stream().mapToLong(Entry::bytes).sum();
    }

    private static List<Entry> list(SharedStore store, String folder) throws IOException {
        var ours = new ArrayList<Entry>();
        store.list(folder, entry -> {
            if (Layout.isOurs(entry.name())) {
                ours.add(entry);
            }
        });
        return ours;
    }

    private static Instant later(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }
}
