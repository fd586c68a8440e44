package dev.sandtable.level;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Rest;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A text that players see, with its translations by language tag. */
public record Phrase(
        EntityId id,
        @Doc("As triggers show it.") String name,
        @Doc("In the level's own language.") @Default("") String text,
        @Doc("The text by language tag.") @Default("{}") Fields translations,
        @Rest Fields rest)
        implements Mission.Item {
    /** The level's title has the same id in every level, so that two branches that each give one are merged. */
    public static final EntityId TITLE = new EntityId(1);

    public static final EntityId BRIEFING = new EntityId(2);

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d+}");

    public static Phrase of(EntityId id, String name, String text) {
        return new Phrase(id, name, text, Fields.EMPTY, Fields.EMPTY);
    }

    /** For a reader of a language: pt-BR falls back to pt, and that to the text as it was written. */
    public String in(String language) {
        return new Language(language)
                .fallbacks().stream()
                        .map(this::translation)
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElse(text);
    }

    /** Into exactly this language; empty for none. */
    public String translation(String language) {
        return translations.get(language) instanceof String found ? found : "";
    }

    public Phrase named(String next) {
        return new Phrase(id, next, text, translations, rest);
    }

    public Phrase saying(String next) {
        return new Phrase(id, name, next, translations, rest);
    }

    /** An empty text takes the translation away. */
    public Phrase translated(Language language, String next) {
        var sorted = new TreeMap<>(
                translations.with(language.tag(), next.isEmpty() ? null : next).asMap());
        return new Phrase(id, name, text, Fields.of(sorted), rest);
    }

    /** Such as {@code {1}}, which stands for the first value that a trigger gives with the text. */
    public static SortedSet<String> placeholders(String text) {
        return PLACEHOLDER
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Whether a translation shows the same values as the text, in any order. */
    public boolean fits(String translation) {
        return translation.isEmpty() || placeholders(translation).equals(placeholders(text));
    }
}
