package dev.sandtable.level;

import dev.sandtable.core.schema.Fields;
import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Reads and changes {@link LevelSettings#allowed}, which looks like {@code {"catapult": {"all": false, "2": true}}}. */
public record Allowed(Fields table) {
    /** In place of a player's number. */
    public static final int ALL = 0;

    private static String key(int player) {
        return player == ALL ? "all" : Integer.toString(player);
    }

    /** What is said of the player counts before what is said of all. */
    public boolean allows(String type, int player) {
        return !(table.get(type) instanceof Fields said)
                || (said.get(key(player)) instanceof Boolean own ? own : !Objects.equals(said.get(key(ALL)), false));
    }

    /** For {@link #ALL}, this drops what was said of each player. It keeps nothing that goes without saying. */
    public Allowed with(String type, int player, boolean allowed) {
        Fields said = player != ALL && table.get(type) instanceof Fields old ? old : Fields.EMPTY;
        boolean usual = player == ALL || allows(type, ALL);
        said = said.with(key(player), allowed == usual ? null : allowed);
        return new Allowed(table.with(type, said.isEmpty() ? null : said));
    }

    /** Later players move up. */
    public Allowed withoutPlayer(int removed) {
        Allowed next = this;
        for (String type : table.asMap().keySet()) {
            for (int player = removed; player <= Player.MOST; player++) {
                next = next.with(type, player, allows(type, player + 1));
            }
        }
        return next;
    }

    public Allowed renamed(UnaryOperator<String> now) {
        var next = new LinkedHashMap<String, Object>();
        table.asMap().forEach((type, said) -> next.put(now.apply(type), said));
        return new Allowed(Fields.of(next));
    }
}
