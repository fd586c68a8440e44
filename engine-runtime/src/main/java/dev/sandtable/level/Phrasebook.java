package dev.sandtable.level;

import dev.sandtable.core.schema.Schema;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A level's text as a table: a row for each phrase, and a column for each language. */
public record Phrasebook(Level level) {
    /** The one that the text is written in. */
    public Language source() {
        return level.settings().about().language();
    }

    /** Those that the level lists or that any phrase has, in order and without the source. */
    public List<Language> translations() {
        return Stream.concat(
                        level.settings().about().translations().stream(),
                        level.mission().phrases().stream()
                                .flatMap(phrase -> phrase.translations().asMap().keySet().stream())
                                .distinct()
                                .flatMap(tag -> Language.of(tag).stream()))
                .filter(language -> !language.equals(source()))
                .distinct()
                .sorted()
                .toList();
    }

    /** The title, the briefing, and then the rest by name. */
    public List<Phrase> phrases() {
        return level.mission().phrases().stream()
                .sorted(Comparator.comparingLong(
                                (Phrase phrase) -> Math.min(phrase.id().value(), Phrase.BRIEFING.value() + 1))
                        .thenComparing(Phrase::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Whether a reader of one of the {@link #translations} would get the source instead. */
    public boolean lacks(Phrase phrase, Language language) {
        return !phrase.text().isEmpty()
                && language.fallbacks().stream()
                        .allMatch(tag -> phrase.translation(tag).isEmpty() && !tag.equals(source().tag()));
    }

    /** See {@link Phrase#in}; empty if there is no such phrase. */
    public String say(EntityId id, String language) {
        return level.mission().phrase(id) instanceof Phrase phrase ? phrase.in(language) : "";
    }

    /** With a column for a language, unless it has one. */
    public Level listing(Language language) {
        List<Language> listed = level.settings().about().translations();
        return listed.contains(language) || language.equals(source())
                ? level
                : withListed(Stream.concat(listed.stream(), Stream.of(language))
                        .sorted()
                        .toList());
    }

    /** Without a language's column and all that it holds. */
    public Level without(Language language) {
        return withListed(level.settings().about().translations().stream()
                        .filter(other -> !other.equals(language))
                        .toList())
                .withMission(level.mission()
                        .with(phrases().stream()
                                .map(phrase -> phrase.translated(language, ""))
                                .toList()));
    }

    private Level withListed(List<Language> languages) {
        LevelSettings settings = level.settings();
        return level.withSettings(
                settings.with("about", Schema.full(settings.about()).with("translations", languages)));
    }

    /** A name near {@code wanted} that no phrase has. */
    public String freeName(String wanted) {
        String name = wanted;
        for (int number = 2; level.mission().phrase(name) != null; number++) {
            name = wanted + " " + number;
        }
        return name;
    }

    /** A free name made of a text's first words. */
    public String nameFor(String text) {
        String words = Stream.of(text.replaceAll("\\{\\d+}|[^\\p{L}\\p{N}'\\s]", " ")
                        .strip()
                        .split("\\s+"))
                .limit(4)
                .collect(Collectors.joining(" "));
        return freeName(
                words.isEmpty()
                        ? "Text"
                        : words.substring(0, Math.min(words.length(), 40)).strip());
    }
}
