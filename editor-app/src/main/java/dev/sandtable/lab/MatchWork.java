package dev.sandtable.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Json;
import dev.sandtable.farm.Work;
import dev.sandtable.store.Vault;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Plays a batch of a study's matches on a farm's worker, which thereby runs the game's code. */
public final class MatchWork implements Work {
    static final String KIND = "simulate";
    static final int STUDIES_KEPT = 3;

    private final Vault vault;

    /** The one that was used last comes last. Dropping one lets its class loader go. */
    private final LinkedHashMap<Hash, Study> studies = new LinkedHashMap<>(8, 0.75f, true);

    public MatchWork(Vault vault) {
        this.vault = vault;
    }

    @Override
    public String kind() {
        return KIND;
    }

    /** The result is a line of JSON for each match, in gzip. */
    @Override
    public byte[] run(Hash plan, int batch) throws IOException, InterruptedException {
        MatchPlan planned = MatchPlan.decode(vault.get(plan));
        Study study = study(new Hash(planned.study()));
        var bytes = new ByteArrayOutputStream();
        try (var lines = new GZIPOutputStream(bytes)) {
            for (int match : planned.batch(batch)) {
                Played played = study.trial(match)
                        .play(study.module(), Thread.currentThread()::isInterrupted)
                        .orElseThrow(InterruptedException::new);
                lines.write((Json.write(played) + "\n").getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    static List<Played> read(byte[] result) throws IOException {
        try (var lines = new GZIPInputStream(new ByteArrayInputStream(result))) {
            return new String(lines.readAllBytes(), UTF_8)
                    .lines()
                    .map(Played::parse)
                    .toList();
        }
    }

    synchronized Study study(Hash hash) throws IOException {
        Study study = studies.get(hash);
        if (study == null) {
            study = StudyFormat.decode(vault.get(hash), Vault.nameOf(hash));
            studies.put(hash, study);
            if (studies.size() > STUDIES_KEPT) {
                studies.pollFirstEntry();
            }
        }
        return study;
    }
}
