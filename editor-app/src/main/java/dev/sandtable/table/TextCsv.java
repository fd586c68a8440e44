package dev.sandtable.table;

import dev.sandtable.core.BadInput;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Language;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Phrasebook;
import dev.sandtable.level.Trigger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A level's text on its way to a translator's spreadsheet and back. */
public final class TextCsv {
    private static final String NAME = "name";
    private static final String USED_BY = "used by";
    private static final String KEY = "phrase id";

    /** Keeps a spreadsheet from taking an id for a number. */
    private static final String KEY_MARK = "#";

    /**
     * What an import made of a level.
     *
     * @param changed how many translations differ now
     * @param notes what was left out or needs a look, each with its row
     */
    public record Result(Level level, int changed, List<String> notes) {}

    private final Phrasebook book;
    private final List<String> notes = new ArrayList<>();
    private final Map<EntityId, Phrase> phrases = new LinkedHashMap<>();
    private final Map<Integer, Language> columns = new TreeMap<>();
    private int changed;

    private TextCsv(Level level) {
        book = new Phrasebook(level);
    }

    public static void write(Level level, Path file, CsvExport.Separator separator) {
        var book = new Phrasebook(level);
        List<Language> languages = book.translations();
        Map<EntityId, List<Trigger>> users = PhraseUses.of(level.mission());
        var rows = new ArrayList<List<String>>();
        rows.add(row(NAME, book.source().tag(), languages.stream().map(Language::tag), USED_BY, KEY));
        for (Phrase phrase : book.phrases()) {
            rows.add(row(
                    phrase.name(),
                    phrase.text(),
                    languages.stream().map(language -> phrase.translation(language.tag())),
                    PhraseUses.describe(phrase, users, level.mission()),
                    KEY_MARK + phrase.id()));
        }
        CsvExport.write(rows, file, separator);
    }

    private static List<String> row(
            String name, String source, Stream<String> translations, String usedBy, String key) {
        return Stream.of(Stream.of(name, source), translations, Stream.of(usedBy, key))
                .flatMap(cells -> cells)
                .map(Csv::guarded)
                .toList();
    }

    /** Throws {@link BadInput} for a file that is no such table. */
    public static Result read(Path file, Level level) {
        return new TextCsv(level).take(Csv.read(file).rows(), file);
    }

    private Result take(List<Csv.Row> rows, Path file) {
        Csv.Row head = rows.getFirst();
        List<String> headings = head.cells().stream().map(TypeTable::loose).toList();
        for (int column = 0; column < headings.size(); column++) {
            String heading = head.cells().get(column);
            Optional<Language> language =
                    Language.of(heading).filter(found -> !found.englishName().equals(found.tag()));
            if (language.isPresent() && columns.containsValue(language.get())) {
                throw new BadInput(file, head.number(), "two columns are headed " + heading, "Remove one of them");
            } else if (language.isPresent()) {
                columns.put(column, language.get());
            } else if (!heading.isEmpty()
                    && Stream.of(NAME, USED_BY, KEY).map(TypeTable::loose).noneMatch(headings.get(column)::equals)) {
                notes.add("The column \"" + heading
                        + "\" is left out, as its heading is no language tag such as de or pt-BR.");
            }
        }
        if (columns.values().stream().allMatch(book.source()::equals)) {
            throw new BadInput(
                    file,
                    head.number(),
                    "no column holds a translation",
                    "Head one with its language's tag, such as de or pt-BR");
        }
        for (Csv.Row row : rows.subList(1, rows.size())) {
            take(row, cell(row, headings.indexOf(TypeTable.loose(KEY))), cell(row, headings.indexOf(NAME)));
        }
        Level level = book.level().withMission(book.level().mission().with(phrases.values()));
        for (Language language : columns.values()) {
            level = new Phrasebook(level).listing(language);
        }
        return new Result(level, changed, notes);
    }

    private void take(Csv.Row row, String key, String name) {
        Phrase phrase = find(key, name);
        String where = "Row " + row.number() + ": ";
        if (phrase == null || phrases.containsKey(phrase.id())) {
            notes.add(where
                    + (phrase == null
                            ? "the level has no phrase \"" + name + "\"."
                            : "\"" + name + "\" is in an earlier row too, which counts."));
            return;
        }
        for (var column : columns.entrySet()) {
            String text = cell(row, column.getKey());
            Language language = column.getValue();
            if (language.equals(book.source())) {
                if (!text.isEmpty() && !text.equals(Csv.trimmed(phrase.text()))) {
                    notes.add(where + "the level's text for \"" + phrase.name()
                            + "\" is not the one in the file, so check its translations.");
                }
            } else if (!phrase.fits(text)) {
                notes.add(where + "the " + language.englishName()
                        + " is left out, as its placeholders are not those of the source.");
            } else if (!text.isEmpty() && !text.equals(Csv.trimmed(phrase.translation(language.tag())))) {
                phrase = phrase.translated(language, text);
                changed++;
            }
        }
        phrases.put(phrase.id(), phrase);
    }

    private @Nullable Phrase find(String key, String name) {
        Mission mission = book.level().mission();
        try {
            return mission.phrase(EntityId.parse(key.replace(KEY_MARK, ""))) instanceof Phrase found
                    ? found
                    : mission.phrase(name);
        } catch (IllegalArgumentException _) {
            return mission.phrase(name);
        }
    }

    private static String cell(Csv.Row row, int column) {
        return column < 0 || column >= row.cells().size()
                ? ""
                : Csv.unguarded(row.cells().get(column));
    }
}
