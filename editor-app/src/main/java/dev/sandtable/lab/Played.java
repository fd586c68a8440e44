package dev.sandtable.lab;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import java.util.List;

/**
 * How one match went.
 *
 * @param ticks how long it lasted; after a fault, to the last checksum before it
 * @param checksums at the start, after each minute, and at the end
 * @param fault where and how the game's code failed, or empty
 * @param traffic how often a unit was seen walking, as pairs of a {@link Cells} index and a count
 * @param deaths in the same form
 */
public record Played(
        int match,
        int ticks,
        List<String> checksums,
        String fault,
        List<Side> sides,
        List<Integer> traffic,
        List<Integer> deaths) {
    static Played parse(String json) {
        return Schema.of(Played.class).bind((Fields) Json.parse(json));
    }

    /** What one start did. */
    public record Side(int start, boolean won, List<Use> units, List<Series> measures) {}

    /** What became of one type. */
    public record Use(String type, int made, int lost, int kills) {}

    /** A measure at the start and every {@link Trial#SECONDS_A_MEASURE} seconds after it. */
    public record Series(String name, List<Double> values) {}
}
