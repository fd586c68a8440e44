package dev.sandtable.level;

import dev.sandtable.core.schema.Textual;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A language by its tag, such as {@code pt-BR}, in the usual capitals. */
public record Language(String tag) implements Textual, Comparable<Language> {
    private static final Pattern FORM = Pattern.compile("[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}");

    public static Language parse(String text) {
        return of(text).orElseThrow(() -> new IllegalArgumentException("a language tag, such as de or pt-BR"));
    }

    public static Optional<Language> of(String text) {
        return Optional.of(text.strip())
                .filter(tag -> FORM.matcher(tag).matches())
                .map(tag -> new Language(
                        Locale.forLanguageTag(tag.replace('_', '-')).toLanguageTag()));
    }

    public static Language ofSystem() {
        return new Language(Locale.getDefault(Locale.Category.DISPLAY).toLanguageTag());
    }

    /** Itself and then ever wider ones, such as pt-BR and pt. */
    public List<String> fallbacks() {
        var tags = new ArrayList<String>();
        for (int end = tag.length(); end > 0; end = tag.lastIndexOf('-', end - 1)) {
            tags.add(tag.substring(0, end));
        }
        return tags;
    }

    public String englishName() {
        return Locale.forLanguageTag(tag).getDisplayName(Locale.ENGLISH);
    }

    /** As its speakers call it, where this Java knows that. */
    public String ownName() {
        Locale locale = Locale.forLanguageTag(tag);
        String name = locale.getDisplayName(locale);
        return name.isEmpty() ? tag : name.substring(0, 1).toUpperCase(locale) + name.substring(1);
    }

    @Override
    public int compareTo(Language other) {
        return tag.compareTo(other.tag);
    }

    @Override
    public String toString() {
        return tag;
    }
}
