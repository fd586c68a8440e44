package dev.sandtable.match;

import dev.sandtable.code.GameFault;
import dev.sandtable.core.BadInput;
import dev.sandtable.game.Incompatible;
import java.util.function.Supplier;

/**
 * Words the failures of a match that came from a file. Loading checks a state's numbers and references, but not all that
 * they mean together, so whatever else goes wrong is laid at the file too.
 */
final class Loaded {
    private Loaded() {}

    static Match from(String file, Supplier<Match> loading) {
        try {
            return loading.get();
        } catch (RuntimeException e) {
            throw refusal(file, "cannot be loaded", e);
        }
    }

    /** The failure itself if there is no file, or if it already says where it lies. */
    static RuntimeException refusal(String file, String trouble, RuntimeException failure) {
        if (file.isEmpty() || failure instanceof GameFault || failure instanceof Incompatible) {
            return failure;
        }
        BadInput refusal = failure instanceof BadInput known
                ? new BadInput(file, known.problem().cause(), known.problem().fix())
                : new BadInput(
                        file,
                        "the match in it " + trouble + ", and is probably damaged (" + failure + ")",
                        "Copy the file again, or make it again");
        refusal.initCause(failure);
        return refusal;
    }
}
