package dev.sandtable.edit.mission;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Language;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Phrasebook;
import dev.sandtable.level.Trigger;
import dev.sandtable.table.CsvExport;
import dev.sandtable.table.PhraseUses;
import dev.sandtable.table.TextCsv;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.verb.Verb;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The table of text that players read, and its translations. */
public final class TextVerbs {
    static final String PHRASE = "The phrase's name or id.";
    static final String LANGUAGE = "A tag, such as de or pt-BR.";

    private TextVerbs() {}

    private static Phrase find(Level level, String phrase) {
        Mission mission = level.mission();
        return mission.phrases().stream()
                .filter(each -> each.id().toString().equals(phrase))
                .findFirst()
                .or(() -> Optional.ofNullable(mission.phrase(phrase)))
                .orElseThrow(() -> new BadInput(
                        "",
                        "there is no phrase \"" + phrase + "\"",
                        Spelling.hint(
                                phrase,
                                mission.phrases().stream().map(Phrase::name).toList())));
    }

    private static String unused(Level level, String name) {
        if (name.isBlank() || level.mission().phrase(name.strip()) != null) {
            throw new BadInput(
                    "",
                    name.isBlank() ? "the name is empty" : "there is a phrase \"" + name + "\" already",
                    "Choose another name");
        }
        return name.strip();
    }

    private static Document with(Document document, Level level, Phrase phrase) {
        return document.withLevel(level.withMission(level.mission().with(phrase)));
    }

    @Verb(
            name = "text.list",
            label = "List phrases",
            doc =
                    "Answers [{id, name, text, translations, missing, usedBy}], with the languages that each lacks and the triggers that use it.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            var book = new Phrasebook(desk.document().level());
            Map<EntityId, List<Trigger>> users = PhraseUses.of(book.level().mission());
            List<Language> languages = book.translations();
            return book.phrases().stream()
                    .map(phrase -> Schema.full(phrase)
                            .with(
                                    "missing",
                                    languages.stream()
                                            .filter(language -> book.lacks(phrase, language))
                                            .toList())
                            .with(
                                    "usedBy",
                                    users.getOrDefault(phrase.id(), List.of()).stream()
                                            .map(Trigger::name)
                                            .toList()))
                    .toList();
        }
    }

    @Verb(name = "text.add", label = "Add phrase", doc = "Adds a phrase to the level's text. Answers {id, name}.")
    public record Add(
            @Doc("Default: its first words.") @Nullable String name,

            @Doc("In the level's own language. {1} and {2} stand for values that a trigger gives.") @Default("")
            String text,

            @Doc("Default: a new one.") @Nullable EntityId id)
            implements Action {
        public Add(@Nullable String name, String text) {
            this(name, text, null);
        }

        @Override
        public Object run(Desk desk) {
            Level level = desk.document().level();
            if (id != null && level.mission().phrase(id) != null) {
                throw new BadInput("", "there is a phrase " + id + " already", "Leave the id out");
            }
            var phrase = Phrase.of(
                    id == null ? EntityId.random() : id,
                    name == null ? new Phrasebook(level).nameFor(text) : unused(level, name),
                    text);
            desk.commit(label(), with(desk.document(), level, phrase));
            return Fields.of("id", phrase.id()).with("name", phrase.name());
        }
    }

    @Verb(name = "text.set", label = "Change phrase", doc = "Sets a phrase's text, or one of its translations.")
    public record SetText(
            @Doc(PHRASE) String phrase,
            @Doc("Empty takes a translation away.") String text,

            @Doc(LANGUAGE + " Default: the level's own.") @Nullable
            Language language)
            implements Action {
        @Override
        public Object run(Desk desk) {
            var book = new Phrasebook(desk.document().level());
            Phrase old = find(book.level(), phrase);
            desk.commit(
                    "Change \"" + old.name() + "\"",
                    language == null || language.equals(book.source())
                            ? with(desk.document(), book.level(), old.saying(text))
                            : with(desk.document(), book.listing(language), old.translated(language, text)));
            return DONE;
        }
    }

    @Verb(name = "text.rename", label = "Rename phrase", doc = "Renames a phrase. The triggers that use it follow.")
    public record Rename(
            @Doc(PHRASE) String phrase,
            @Doc("Its new name.") String to) implements Action {
        @Override
        public Object run(Desk desk) {
            Level level = desk.document().level();
            Phrase old = find(level, phrase);
            desk.commit(
                    label(),
                    with(desk.document(), level, old.name().equals(to.strip()) ? old : old.named(unused(level, to))));
            return DONE;
        }
    }

    @Verb(
            name = "text.delete",
            label = "Delete phrases",
            doc = "Removes phrases. A trigger that still uses one is a problem.")
    public record Delete(@Doc("Their names or ids.") List<String> phrases) implements Action {
        @Override
        public Object run(Desk desk) {
            Level level = desk.document().level();
            desk.commit(
                    label(),
                    desk.document()
                            .withLevel(level.withMission(level.mission()
                                    .without(phrases.stream()
                                            .map(phrase -> find(level, phrase).id())
                                            .toList()))));
            return DONE;
        }
    }

    @Verb(
            name = "text.collect",
            label = "Collect the triggers' text",
            doc =
                    "Makes a phrase of each text for players that was typed into a trigger; equal texts share one. Answers {collected}.")
    public record Collect() implements Action {
        @Override
        public Object run(Desk desk) {
            var collector = new TextCollector(desk.document().level(), Vocabulary.of(desk.module()));
            desk.commit(label(), desk.document().withLevel(collector.collected()));
            return Fields.of("collected", collector.count());
        }
    }

    @Verb(name = "text.addLanguage", label = "Add language", doc = "Adds an empty column to the level's text.")
    public record AddLanguage(@Doc(LANGUAGE) Language language) implements Action {
        @Override
        public Object run(Desk desk) {
            desk.commit(
                    "Add " + language.englishName(),
                    desk.document().withLevel(new Phrasebook(desk.document().level()).listing(language)));
            return DONE;
        }
    }

    @Verb(
            name = "text.removeLanguage",
            label = "Remove language",
            doc = "Removes a language, with every translation into it.")
    public record RemoveLanguage(@Doc(LANGUAGE) Language language) implements Action {
        @Override
        public Object run(Desk desk) {
            var book = new Phrasebook(desk.document().level());
            if (!book.translations().contains(language)) {
                throw new BadInput(
                        "",
                        "the level has no translation into " + language,
                        Spelling.hint(
                                language.tag(),
                                book.translations().stream().map(Language::tag).toList()));
            }
            desk.commit("Remove " + language.englishName(), desk.document().withLevel(book.without(language)));
            return DONE;
        }
    }

    @Verb(
            name = "text.export",
            label = "Export text as CSV",
            reversible = false,
            doc = "Writes the level's text for a translator, with a column for each language.")
    public record Export(
            @Doc("The file to write.") String file,

            @Doc("comma, semicolon or tab.") @Default("comma")
            CsvExport.Separator separator)
            implements Action {
        @Override
        public Object run(Desk desk) {
            TextCsv.write(desk.document().level(), Lookup.file(file), separator);
            return DONE;
        }
    }

    @Verb(
            name = "text.import",
            label = "Import translations from CSV",
            doc =
                    "Takes in a translator's table as one step. It changes no source text, and an empty cell changes nothing. Answers {changed, notes}.")
    public record Import(@Doc("The file to read.") String file) implements Action {
        @Override
        public Object run(Desk desk) {
            Path path = Lookup.file(file);
            TextCsv.Result result = TextCsv.read(path, desk.document().level());
            desk.commit("Import " + path.getFileName(), desk.document().withLevel(result.level()));
            return Fields.of("changed", result.changed()).with("notes", result.notes());
        }
    }
}
