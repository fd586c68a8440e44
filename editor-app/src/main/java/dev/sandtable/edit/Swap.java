package dev.sandtable.edit;

import dev.sandtable.api.Rules;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.match.Amendment;
import dev.sandtable.match.Match;

/** Brings new code and edits into a match. Only code that plays differently starts its recording again. */
final class Swap {
    private Swap() {}

    /**
     * Says whether anything changed. Throws as {@link Match#swap} and {@link Match#amend} do.
     *
     * @param edited false if the match already has the edit, be it in a future that it has been rewound from
     */
    static boolean into(Match match, GameModule code, Catalog types, Amendment edit, boolean edited) {
        boolean recoded = !code.equals(match.module());
        if (code.has(Rules.class) && !match.module().has(Rules.class)) {
            throw new BadInput(
                    "src", "this match began without rules, so they have not had their start", "Restart the match");
        } else if (recoded) {
            boolean alike = code.compiled()
                    .fingerprint()
                    .equals(match.module().compiled().fingerprint());
            match.swap(code, alike ? match.catalog() : types);
        }
        if (edited) {
            match.amend(edit);
        }
        return recoded || edited;
    }
}
