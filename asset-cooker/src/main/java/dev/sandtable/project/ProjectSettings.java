package dev.sandtable.project;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.core.Versions;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Names;
import dev.sandtable.core.schema.Rest;
import java.util.LinkedHashMap;
import java.util.Map;

/** The fields of {@code sandtable.toml}. Its {@code version} covers all of a project's hand-written files. */
public record ProjectSettings(
        @Range(min = 1, max = Integer.MAX_VALUE) int version,
        @Doc("The game's title.") String name,

        @Doc("The level that the editor and the game open first.") @Names(Names.Subject.LEVEL)
        String startLevel,

        @Doc("Key names by action, where they differ from the defaults.") @Default("{}")
        Fields input,

        @Doc("How much cooked art is kept.") @Default("{}") CacheSettings cache,

        @Doc("Where a team shares cooked art.") @Default("{}")
        StoreSettings store,

        @Doc("Where a team cooks and simulates in bulk.") @Default("{}")
        FarmSettings farm,

        @Doc("What a packaged game holds, and what it is built for.") @Default("{}")
        PackageSettings package_,

        @Rest Fields rest) {
    /**
     * A step takes the fields of any TOML file. Files are saved one at a time, so a project can hold old ones beside new: every step sees every
     * file, and must leave alone what is already as it would make it.
     */
    public static final Versions<Fields> VERSIONS = Versions.first("project");

    /** The {@code input} table as text, by action. */
    public Map<String, String> bindings() {
        var bindings = new LinkedHashMap<String, String>();
        input.asMap().forEach((action, key) -> bindings.put(action, key.toString()));
        return bindings;
    }

    public ProjectSettings withStartLevel(String level) {
        return new ProjectSettings(version, name, level, input, cache, store, farm, package_, rest);
    }
}
