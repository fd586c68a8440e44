package dev.sandtable.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.Hash;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.farm.Plan;
import java.util.Base64;
import java.util.BitSet;

/**
 * The matches that a farm is to play, in batches.
 *
 * @param study the hash of its bytes in the vault
 * @param matches their numbers, as the Base64 of a set of bits
 */
record MatchPlan(String study, String matches) {
    static MatchPlan of(Hash study, BitSet matches) {
        return new MatchPlan(study.hex(), Base64.getEncoder().encodeToString(matches.toByteArray()));
    }

    static MatchPlan decode(byte[] bytes) {
        return Schema.of(MatchPlan.class).bind((Fields) Json.parse(new String(bytes, UTF_8)));
    }

    byte[] encode() {
        return Json.write(this).getBytes(UTF_8);
    }

    int batches() {
        BitSet all = numbers();
        return Math.ceilDiv(all.cardinality(), batchSize(all));
    }

    int[] batch(int batch) {
        BitSet all = numbers();
        int size = batchSize(all);
        return all.stream().skip((long) batch * size).limit(size).toArray();
    }

    private BitSet numbers() {
        return BitSet.valueOf(Base64.getDecoder().decode(matches));
    }

    /** A match takes far longer than its dispatch, so batches are as small as a run allows. */
    private static int batchSize(BitSet all) {
        return Plan.batchSize(all.cardinality(), 1);
    }
}
