package dev.sandtable.edit.mission;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.MissionJson;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.trigger.Blank;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The events, conditions and actions of one trigger. */
public final class StatementVerbs {
    static final String IDS = "The statements' ids.";

    private StatementVerbs() {}

    @Verb(
            name = "trigger.add",
            label = "Add statements",
            doc = "Adds statements to a trigger. Answers {id, ids}: the first one's, and each one's.")
    public record Add(
            @Doc(Missions.TRIGGER) String trigger,
            @Doc(TriggerVerbs.STATEMENTS) List<Fields> statements,
            @Doc(Statements.SECTION) Trigger.@Nullable Section section,
            @Doc(Statements.PARENT) @Nullable EntityId parent,
            @Doc(Statements.OTHERWISE) @Default("false") boolean otherwise,
            @Doc(Statements.BEFORE) @Nullable EntityId before)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Trigger old = Missions.trigger(Missions.of(desk), trigger);
            Dictation dictation = Dictation.of(desk, old);
            List<Block> blocks = dictation.blocks("statements", statements);
            if (blocks.isEmpty()) {
                throw FieldError.wrong("statements", statements, "at least one");
            }
            Trigger next = Statements.inserted(
                    old, blocks, new Statements.Place(section, parent, otherwise, before), dictation.vocabulary());
            Missions.commit(
                    desk,
                    "Add " + Statements.counted(blocks, dictation.vocabulary()) + " to " + old.name(),
                    Missions.of(desk).with(next));
            return Fields.of("id", blocks.getFirst().id())
                    .with("ids", blocks.stream().map(Block::id).toList());
        }
    }

    @Verb(
            name = "trigger.fill",
            label = "Fill in blanks",
            doc = "Sets blanks of a statement, or of a word at any depth within it.")
    public record Fill(
            @Doc(Missions.TRIGGER) String trigger,
            @Doc("The statement's id.") EntityId statement,

            @Doc("The values by the names of their blanks; null empties one.")
            Fields with,

            @Doc("The names of the blanks that lead to the word. Default: the statement's own.") @Default("[]")
            List<String> path)
            implements Action {
        /** Sets the one blank at the end of {@code path}, or empties it. */
        public static Fill of(EntityId trigger, EntityId statement, List<String> path, @Nullable Value value) {
            return new Fill(
                    trigger.toString(),
                    statement,
                    Fields.of(path.getLast(), value == null ? Json.NULL : MissionJson.of(value)),
                    path.subList(0, path.size() - 1));
        }

        @Override
        public Object run(Desk desk) {
            Trigger old = Missions.trigger(Missions.of(desk), trigger);
            Block block = Statements.find(old, statement);
            Block filled = block.withBlanks(filled(Dictation.of(desk, old), block.word(), block.with(), path));
            String names = with.asMap().keySet().stream()
                    .map(name -> Missions.id(name).isPresent() ? "an argument" : name)
                    .distinct()
                    .collect(Collectors.joining(", "));
            Missions.commit(
                    desk,
                    "Set " + names + " in " + old.name(),
                    Missions.of(desk)
                            .with(Statements.replaced(
                                    old, one -> List.of(one.id().equals(statement) ? filled : one))));
            return DONE;
        }

        private Map<String, Value> filled(
                Dictation dictation, String word, Map<String, Value> blanks, List<String> rest) {
            if (rest.isEmpty()) {
                return dictation.filled(word, blanks, with);
            }
            Value inner = blanks.get(rest.getFirst());
            if (inner == null) {
                inner =
                        dictation
                                .vocabulary()
                                .blanks(word, blanks, dictation.level().mission(), dictation.owner())
                                .stream()
                                .filter(blank -> blank.name().equals(rest.getFirst()))
                                .findFirst()
                                .map(Blank::fallback)
                                .orElse(null);
            }
            if (!(inner instanceof Value.Call call)) {
                throw FieldError.wrong("path", path, "blanks that each hold a word");
            }
            var next = new HashMap<>(blanks);
            next.put(
                    rest.getFirst(),
                    new Value.Call(
                            call.word(),
                            filled(dictation, call.word(), call.with(), rest.subList(1, rest.size())),
                            call.rest()));
            return next;
        }
    }

    @Verb(
            name = "trigger.change",
            label = "Change statements",
            doc = "Disables, enables or comments statements, or gives them another word.")
    public record SetFields(
            @Doc(Missions.TRIGGER) String trigger,
            @Doc(IDS) List<EntityId> statements,

            @Doc(
                    "Any of disabled, comment and do. Another word keeps the blanks that both have, and the statements within.")
            Fields fields)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Dictation.refuseOthers(fields, List.of("disabled", "comment", "do"));
            Trigger old = Missions.trigger(Missions.of(desk), trigger);
            Dictation dictation = Dictation.of(desk, old);
            String what = Statements.counted(Statements.outermost(old, statements), dictation.vocabulary());
            Set<EntityId> ids = Set.copyOf(statements);
            Trigger next = Statements.replaced(
                    old, block -> ids.contains(block.id()) ? changed(block, dictation) : List.of(block));
            String verb = fields.asMap().size() > 1 || fields.get("do") != null
                    ? "Change "
                    : fields.get("comment") != null
                            ? "Comment on "
                            : Objects.equals(fields.get("disabled"), true) ? "Disable " : "Enable ";
            Missions.commit(
                    desk, verb + what + " in " + old.name(), Missions.of(desk).with(next));
            return DONE;
        }

        /** Bodies that the new word lacks follow it. */
        private List<Block> changed(Block old, Dictation dictation) {
            Block next = MissionJson.block(MissionJson.line(old).patched(fields));
            if (next.word().equals(old.word())) {
                return List.of(next.withBodies(old.then(), old.otherwise()));
            }
            int bodies = dictation.word(next.word()).bodies();
            var with = new HashMap<>(old.with());
            with.keySet()
                    .retainAll(
                            dictation
                                    .vocabulary()
                                    .blanks(next.word(), with, dictation.level().mission(), dictation.owner())
                                    .stream()
                                    .map(Blank::name)
                                    .toList());
            var blocks = new ArrayList<Block>();
            blocks.add(next.withBlanks(with)
                    .withBodies(bodies > 0 ? old.then() : List.of(), bodies > 1 ? old.otherwise() : List.of()));
            blocks.addAll(bodies > 0 ? List.of() : old.then());
            blocks.addAll(bodies > 1 ? List.of() : old.otherwise());
            return blocks;
        }
    }

    @Verb(
            name = "trigger.reorder",
            label = "Move statements",
            doc = "Moves statements within their trigger, with all that they hold.")
    public record Move(
            @Doc(Missions.TRIGGER) String trigger,
            @Doc(IDS) List<EntityId> statements,
            @Doc(Statements.SECTION) Trigger.@Nullable Section section,
            @Doc(Statements.PARENT) @Nullable EntityId parent,
            @Doc(Statements.OTHERWISE) @Default("false") boolean otherwise,
            @Doc(Statements.BEFORE) @Nullable EntityId before)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Trigger old = Missions.trigger(Missions.of(desk), trigger);
            List<Block> blocks = Statements.outermost(old, statements);
            Trigger rest = Statements.without(old, Set.copyOf(statements));
            EntityId target = before != null ? before : parent;
            if (target != null && rest.statement(target) == null) {
                Statements.find(old, target);
                throw new BadInput("", "a statement cannot move into or before itself", "Choose another place");
            }
            Vocabulary vocabulary = Vocabulary.of(desk.module());
            Missions.commit(
                    desk,
                    "Move " + Statements.counted(blocks, vocabulary) + " in " + old.name(),
                    Missions.of(desk)
                            .with(Statements.inserted(
                                    rest,
                                    blocks,
                                    new Statements.Place(section, parent, otherwise, before),
                                    vocabulary)));
            return DONE;
        }
    }

    @Verb(name = "trigger.remove", label = "Remove statements", doc = "Removes statements, with all that they hold.")
    public record Remove(
            @Doc(Missions.TRIGGER) String trigger, @Doc(IDS) List<EntityId> statements) implements Action {
        @Override
        public Object run(Desk desk) {
            Trigger old = Missions.trigger(Missions.of(desk), trigger);
            Missions.commit(
                    desk,
                    "Remove " + Statements.counted(Statements.outermost(old, statements), Vocabulary.of(desk.module()))
                            + " from " + old.name(),
                    Missions.of(desk).with(Statements.without(old, Set.copyOf(statements))));
            return DONE;
        }
    }
}
