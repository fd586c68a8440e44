package dev.sandtable.farm;

import dev.sandtable.cook.BatchCooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.project.Installation;
import dev.sandtable.store.Vault;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Cooking, as a worker does it. A plan is the hashes of its batches, one a line, and each batch names only its own files. */
public final class CookWork implements Work {
    public static final String KIND = "cook";

    private record Parsed(Hash plan, List<Hash> batches) {}

    private final Vault vault;
    private final BatchCooker cooker;
    private volatile @Nullable Parsed last;

    public CookWork(Vault vault) {
        this(vault, new BatchCooker(vault, Path.of(System.getProperty("java.io.tmpdir"))));
    }

    public CookWork(Vault vault, BatchCooker cooker) {
        this.vault = vault;
        this.cooker = cooker;
    }

    public static Plan plan(Vault vault, List<Hash> batches) throws IOException {
        String lines = batches.stream().map(Hash::hex).collect(Collectors.joining("\n"));
        return new Plan(vault.put(lines.getBytes(StandardCharsets.US_ASCII)), batches.size());
    }

    /** Practises on the sample's art, so that the first batch is as quick as the rest. */
    public void warmUp() throws InterruptedException {
        try {
            cooker.warmUp(new SourceTree(Installation.sample(), Installation.shaders()));
        } catch (IOException e) {
            Log.warn("The importers did not start: " + e.getMessage());
        }
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public byte[] run(Hash plan, int batch) throws IOException, InterruptedException {
        Parsed parsed = last;
        if (parsed == null || !parsed.plan.equals(plan)) {
            parsed = new Parsed(
                    plan,
                    new String(vault.get(plan), StandardCharsets.US_ASCII)
                            .lines()
                            .map(Hash::new)
                            .toList());
            last = parsed;
        }
        return cooker.cook(parsed.batches.get(batch));
    }

    @Override
    public void close() {
        cooker.close();
    }
}
