package dev.sandtable.client;

import dev.sandtable.api.Default;
import dev.sandtable.api.Shell.Option;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.TextFile;
import dev.sandtable.core.Versions;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.level.Language;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one user has chosen for one game, and where their saved games are. Any thread. */
public final class Profile {
    static final Versions<Fields> VERSIONS = Versions.first("options");

    private static final int LIMIT_BYTES = 1 << 20;

    private record Kept(
            @Default("1") int version,
            @Default("{}") Fields options,
            @Default("{}") Fields keys,
            @Nullable Language language,
            @Nullable String name) {}

    private final Path folder;
    private final Path saves;
    private final Map<Option, Double> options = new EnumMap<>(Option.class);
    private Map<String, String> keys = Map.of();
    private @Nullable Language chosen;
    private @Nullable Language tried;
    private @Nullable String name;
    private boolean unsaved;

    public Profile(Path folder) {
        this(folder, folder.resolve("saves"));
    }

    /** A damaged file is a warning, and leaves the defaults. */
    public Profile(Path folder, Path saves) {
        this.folder = folder;
        this.saves = saves;
        try {
            if (Files.exists(file())
                    && Json.parse(TextFile.read(file(), file(), LIMIT_BYTES)) instanceof Fields fields) {
                int version = fields.get("version") instanceof Number number ? number.intValue() : 1;
                take(Schema.of(Kept.class)
                        .bind(VERSIONS.from(version, file(), 0).apply(fields)));
            }
        } catch (BadInput e) {
            Log.warn(e.problem().toString());
        } catch (IllegalArgumentException | FieldError e) {
            Log.warn(file() + ": the options cannot be read (" + e.getMessage() + "). Choose them again.");
        }
        unsaved = false;
    }

    private void take(Kept kept) {
        chosen = kept.language;
        name = kept.name;
        for (Option option : Option.values()) {
            if (kept.options.get(word(option)) instanceof Number value) {
                set(option, value.doubleValue());
            }
        }
        kept.keys.asMap().forEach((action, key) -> bind(action, key.toString()));
    }

    public synchronized double get(Option option) {
        return options.getOrDefault(
                option,
                switch (option) {
                    case FULL_SCREEN, QUALITY -> 0.0;
                    case MUSIC_VOLUME -> 0.7;
                    case VOLUME, EFFECTS_VOLUME, UI_SCALE, EDGE_SCROLLING, VSYNC -> 1.0;
                });
    }

    synchronized void set(Option option, double value) {
        double kept = switch (option) {
            case VOLUME, EFFECTS_VOLUME, MUSIC_VOLUME -> Math.clamp(value, 0, 1);
            case FULL_SCREEN, EDGE_SCROLLING, VSYNC -> value >= 0.5 ? 1 : 0;
            case QUALITY -> Math.clamp(Math.rint(value), 0, 4);
            case UI_SCALE -> Math.clamp(value, 0.75, 2);
        };
        if (!Double.isNaN(kept) && kept != get(option)) {
            options.put(option, kept);
            unsaved = true;
        }
    }

    /** The tag of the language that the player reads: the system's, until another is chosen. */
    public synchronized String language() {
        return (tried != null ? tried : chosen != null ? chosen : Language.ofSystem()).tag();
    }

    synchronized void setLanguage(Language language) {
        tried = null;
        chosen = language;
        unsaved = true;
    }

    /** Reads in a language without remembering it; null for the player's own again. */
    public synchronized void tryLanguage(@Nullable Language language) {
        tried = language;
    }

    /** What others call the player. It is never the account's name, which is not theirs to see. */
    synchronized String name() {
        return Objects.requireNonNullElse(name, "Player");
    }

    synchronized void setName(String next) {
        unsaved |= !next.equals(name());
        name = next;
    }

    /** Bindings by action, the latest last. */
    synchronized Map<String, String> keys() {
        return keys;
    }

    synchronized void bind(String action, String binding) {
        var next = new LinkedHashMap<>(keys);
        next.remove(action);
        next.put(action, binding);
        keys = Collections.unmodifiableMap(next);
        unsaved = true;
    }

    synchronized void resetKeys() {
        keys = Map.of();
        unsaved = true;
    }

    Path folder() {
        return folder;
    }

    Path saves() {
        return saves;
    }

    /** Writes what has changed. It throws {@link BadInput} once for each change that it cannot keep. */
    synchronized void flush() {
        if (!unsaved) {
            return;
        }
        unsaved = false;
        var values = new LinkedHashMap<String, Double>();
        options.forEach((option, value) -> values.put(word(option), value));
        try {
            AtomicFile.write(
                    file(),
                    Json.write(new Kept(VERSIONS.current(), Fields.of(values), Fields.of(keys), chosen, name))
                            .getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw BadInput.io(file(), "written", e);
        }
    }

    private Path file() {
        return folder.resolve("options.json");
    }

    private static String word(Option option) {
        return option.name().toLowerCase(Locale.ROOT);
    }
}
