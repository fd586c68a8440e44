package dev.sandtable.edit.mission;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.MissionJson;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.TriggerSpot;
import dev.sandtable.level.Value;
import dev.sandtable.survey.Uses;
import dev.sandtable.trigger.Blank;
import dev.sandtable.trigger.Sentences;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.trigger.Word;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reading triggers, their words, and what they name. */
public final class TriggerQueryVerbs {
    private TriggerQueryVerbs() {}

    @Verb(
            name = "trigger.list",
            label = "List triggers",
            doc =
                    "Answers [{id, name, folder, …}]: each trigger in order, without its statements or the fields that are at their defaults.")
    public record ListAll() implements Action {
        @Override
        public Object run(Desk desk) {
            return Missions.of(desk).triggers().stream()
                    .map(trigger -> MissionJson.header(trigger).with("order", null))
                    .toList();
        }
    }

    @Verb(
            name = "trigger.get",
            label = "Read a trigger",
            doc =
                    "Answers a trigger's fields and statements as trigger.create takes them, and {text}: its lines as sentences.")
    public record Get(@Doc(Missions.TRIGGER) String trigger) implements Action {
        @Override
        public Object run(Desk desk) {
            Trigger found = Missions.trigger(Missions.of(desk), trigger);
            Sentences sentences = sentences(desk);
            var lines = new ArrayList<String>();
            for (Trigger.Section section : Trigger.Section.values()) {
                if (!found.blocks(section).isEmpty()) {
                    lines.add(TypeEntry.title(Schema.plain(section).toString()));
                    tell(found.blocks(section), "  ", block -> sentences.text(found, block), lines);
                }
            }
            return MissionJson.of(found).with("order", null).with("text", lines);
        }

        private static void tell(
                List<Block> blocks, String indent, Function<Block, String> sentence, List<String> lines) {
            for (Block block : blocks) {
                lines.add(indent + (block.disabled() ? "(disabled) " : "") + sentence.apply(block));
                tell(block.then(), indent + "  ", sentence, lines);
                if (!block.otherwise().isEmpty()) {
                    lines.add(indent + "Else");
                    tell(block.otherwise(), indent + "  ", sentence, lines);
                }
            }
        }
    }

    @Verb(
            name = "trigger.words",
            label = "List trigger words",
            doc =
                    "Answers the engine's and the game's words, each as {name, role, category, sentence, doc, blanks, result, bodies, provides}. A blank is {name, type, doc}, with any of takes, default, optional, choices, kinds, having, min and max.")
    public record WordList(
            @Doc("event, value or action. Default: all three.")
            Word.@Nullable Role role,

            @Doc("Text that the name, the sentence or the category holds.") @Default("")
            String search)
            implements Action {
        @Override
        public Object run(Desk desk) {
            return Vocabulary.of(desk.module()).words().stream()
                    .filter(word -> role == null || word.role() == role)
                    .filter(word -> String.join("\n", word.name(), word.sentence(), word.category())
                            .toLowerCase(Locale.ROOT)
                            .contains(search.toLowerCase(Locale.ROOT)))
                    .map(word -> Fields.of("name", word.name())
                            .with("role", word.role())
                            .with("category", word.category())
                            .with("sentence", word.sentence())
                            .with("doc", word.doc())
                            .with(
                                    "blanks",
                                    word.blanks().stream().map(WordList::told).toList())
                            .with("result", word.result())
                            .with("bodies", word.bodies() == 0 ? null : word.bodies())
                            .with("provides", some(word.provides())))
                    .toList();
        }

        private static Fields told(Blank blank) {
            return Fields.of("name", blank.name())
                    .with("type", blank.type())
                    .with("doc", blank.doc())
                    .with("takes", blank.takes() == Blank.Takes.VALUE ? null : blank.takes())
                    .with("default", blank.fallback() instanceof Value value ? MissionJson.of(value) : null)
                    .with("optional", blank.optional() ? true : null)
                    .with("choices", some(blank.choices()))
                    .with("kinds", some(blank.kinds()))
                    .with("having", some(blank.having()))
                    .with("min", blank.limits() == null ? null : blank.limits().min())
                    .with("max", blank.limits() == null ? null : blank.limits().max());
        }

        private static @Nullable List<String> some(List<String> list) {
            return list.isEmpty() ? null : list;
        }
    }

    /** What triggers can name. */
    public enum Named {
        ENTITY,
        MARKER,
        CAMERA,
        VARIABLE,
        TRIGGER,
        PHRASE,
        TYPE
    }

    @Verb(
            name = "trigger.uses",
            label = "Used by",
            doc =
                    "Answers [{where, sentence, trigger, statement, path}]: each place where the level's triggers name a thing. A variable that starts as it has only the first two.")
    public record UsedBy(
            @Doc("What kind of thing it is.") Named kind,

            @Doc("Its id or name. An id finds the uses of a deleted thing too.")
            String name)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Catalog catalog = desk.document().catalog();
            List<Uses.Use> uses = kind == Named.TYPE
                    ? Uses.ofType(
                            sentences(desk), written -> catalog.current(written).equals(catalog.current(name)))
                    : Uses.of(
                            sentences(desk),
                            Dictation.of(desk, Trigger.of(new EntityId(1), ""))
                                    .reference(Value.Ref.Kind.valueOf(kind.name()), name)::equals);
            return uses.stream()
                    .map(use -> Fields.of("where", use.where())
                            .with("sentence", use.sentence())
                            .patched(use.spot() instanceof TriggerSpot spot ? Schema.full(spot) : Fields.EMPTY))
                    .toList();
        }
    }

    private static Sentences sentences(Desk desk) {
        return new Sentences(Vocabulary.of(desk.module()), desk.document().level());
    }
}
