package dev.sandtable.net;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Overrides;
import dev.sandtable.core.Hash;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The levels that a game has of its own. A name from the network is only ever looked for among theirs. */
public final class Levels {
    public static final Levels NONE = of(Catalog.EMPTY, Map::of);

    /** A level as it is sent, which is as a package holds it. */
    record Text(Level level, String text, String hash) {}

    private final Catalog catalog;
    private final Function<String, Optional<Level>> find;

    private Levels(Catalog catalog, Function<String, Optional<Level>> find) {
        this.catalog = catalog;
        this.find = find;
    }

    /** The supplier is asked on a thread that may wait. */
    public static Levels of(Catalog catalog, Supplier<? extends Map<String, Level>> levels) {
        return new Levels(catalog, name -> Optional.ofNullable(levels.get().get(name)));
    }

    /** Reads only the level that is played. */
    public static Levels of(Catalog catalog, Collection<String> names, Function<String, Level> read) {
        return new Levels(
                catalog, name -> Optional.of(name).filter(names::contains).map(read));
    }

    Optional<Text> find(String name) {
        return find.apply(name).map(found -> {
            Level level = Overrides.spread(found, catalog);
            String text = LevelFile.write(level);
            return new Text(level, text, Hash.of(text).hex());
        });
    }
}
