package dev.sandtable.cook;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.project.Project;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.project.Trust;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Which shared cache a cooker uses.
 *
 * @param allowed whether the store may be contacted now; a long-lived cooker asks again
 */
public record Sharing(StoreSettings store, BooleanSupplier allowed) {
    public static final Sharing NONE = of(StoreSettings.NONE);

    public static Sharing of(StoreSettings store) {
        return new Sharing(store, () -> true);
    }

    /** For a command that the user gave in order to cook or package. Throws {@link BadInput} for a bad variable. */
    public static Sharing onCommand(Project project) {
        return of(project.settings().store().under(System.getenv()));
    }

    /** For all else. A project that was only opened must not choose where this machine's credentials go. */
    public static Sharing ifTrusted(Project project) {
        return ifTrusted(project, System.getenv());
    }

    static Sharing ifTrusted(Project project, Map<String, String> environment) {
        try {
            StoreSettings store = project.settings().store().under(environment);
            StoreSettings machines = StoreSettings.NONE.under(environment);
            boolean chosenHere = store.location().equals(machines.location())
                    && (!store.isS3() || store.endpoint().equals(machines.endpoint()));
            return new Sharing(store, () -> chosenHere || Trust.of(project) == Trust.TRUSTED);
        } catch (BadInput e) {
            Log.warn(e.problem() + " Until then the shared cache is not used.");
            return NONE;
        }
    }

    Sharing readOnly() {
        return new Sharing(new StoreSettings(store.location(), store.endpoint(), store.region(), false), allowed);
    }
}
