package dev.sandtable.edit;

import dev.sandtable.api.Rules;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.match.Match;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Decides whether a match needs new code or types at all, since a swap starts its recording again. */
final class Swap {
    private Swap() {}

    /** Says whether it swapped. Throws as {@link Match#swap} does. */
    static boolean into(Match match, GameModule code, Catalog types) {
        boolean alike = withoutArt(types).equals(withoutArt(match.catalog()));
        if (alike && code.equals(match.module())) {
            return false;
        } else if (code.has(Rules.class) && !match.module().has(Rules.class)) {
            throw new BadInput(
                    "src", "this match began without rules, so they have not had their start", "Restart the match");
        }
        match.swap(code, alike ? match.catalog() : types);
        return true;
    }

    private static Map<String, Fields> withoutArt(Catalog types) {
        return types.entries().stream().collect(Collectors.toMap(TypeEntry::name, Swap::withoutArt));
    }

    private static Fields withoutArt(TypeEntry type) {
        if (type.kind() == Kind.EFFECT || type.kind() == Kind.SOUND) {
            return Fields.of("kind", type.kind()).with(TypeEntry.GAME, type.components());
        }
        Fields fields = type.fields();
        for (String art : List.of("look", "icon", "albedo", "normal", "tint")) {
            fields = fields.with(art, null);
        }
        return fields;
    }
}
