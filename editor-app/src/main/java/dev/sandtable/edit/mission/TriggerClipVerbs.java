package dev.sandtable.edit.mission;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.MissionJson;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.Variable;
import dev.sandtable.survey.Uses;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Copying and pasting triggers and statements as text, which carries what they name to another level. */
public final class TriggerClipVerbs {
    private static final String MARK = "sandtable-triggers";

    /**
     * @param locals those of their own trigger that the statements name
     * @param needs the mission's things that they name, each as {kind: fields}; a trigger comes without its statements
     */
    private record Clip(
            String format,
            @Default("[]") List<Fields> triggers,
            @Default("[]") List<Fields> statements,
            @Default("[]") List<Fields> locals,
            @Default("[]") List<Fields> needs) {}

    private TriggerClipVerbs() {}

    @Verb(
            name = "trigger.copy",
            label = "Copy triggers",
            doc = "Answers {text}: triggers, or statements of one, as JSON for trigger.paste.")
    public record Copy(
            @Doc(Missions.TRIGGERS) List<String> triggers,

            @Doc("The ids of statements of the one trigger. Default: the whole triggers.") @Default("[]")
            List<EntityId> statements)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Mission mission = Missions.of(desk);
            List<Trigger> whole = Missions.triggers(mission, triggers);
            if (!statements.isEmpty() && whole.size() > 1) {
                throw FieldError.wrong("triggers", triggers, "the one trigger that holds the statements");
            }
            List<Block> blocks = statements.isEmpty() ? List.of() : Statements.outermost(whole.getFirst(), statements);
            var named = new LinkedHashSet<Value.Ref>();
            (blocks.isEmpty()
                            ? whole
                            : List.of(
                                    Trigger.of(whole.getFirst().id(), "").withBlocks(Trigger.Section.ACTIONS, blocks)))
                    .forEach(trigger -> Uses.forEach(trigger, (ref, _) -> named.add(ref)));
            for (Value.Ref ref : List.copyOf(named)) {
                if (mission.get(ref) instanceof Variable variable && variable.initial() instanceof Value.Ref initial) {
                    named.add(initial);
                }
            }
            List<Fields> needs = named.stream()
                    .map(mission::get)
                    .filter(Objects::nonNull)
                    .map(item -> Fields.of(
                            item.ref().kind().word(),
                            item instanceof Trigger trigger ? MissionJson.header(trigger) : MissionJson.of(item)))
                    .toList();
            Clip clip = blocks.isEmpty()
                    ? new Clip(MARK, whole.stream().map(MissionJson::of).toList(), List.of(), List.of(), needs)
                    : new Clip(
                            MARK,
                            List.of(),
                            blocks.stream().map(MissionJson::of).toList(),
                            whole.getFirst().variables().stream()
                                    .filter(local -> named.contains(local.ref()))
                                    .map(MissionJson::of)
                                    .toList(),
                            needs);
            return Fields.of("text", Schema.brief(clip).toString());
        }
    }

    @Verb(
            name = "trigger.paste",
            label = "Paste triggers",
            doc =
                    "Adds what trigger.copy gave, with new ids, and answers {ids}. Where the level lacks something that it names, it takes the level's own of that name; failing that, a variable, marker, camera or phrase comes along.")
    public record Paste(
            @Doc("From trigger.copy, in this or another level.")
            String text,

            @Doc("For triggers. Default: their own.") @Nullable
            String folder,

            @Doc("The trigger that statements go into.") @Nullable
            String trigger,

            @Doc(Statements.SECTION) Trigger.@Nullable Section section,
            @Doc(Statements.PARENT) @Nullable EntityId parent,
            @Doc(Statements.OTHERWISE) @Default("false") boolean otherwise,
            @Doc(Statements.BEFORE) @Nullable EntityId before)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Clip clip = clip();
            var renewal = new Renewal(Missions.of(desk));
            Mission mission = supplied(Missions.of(desk), clip, renewal);
            if (!clip.triggers.isEmpty()) {
                List<Trigger> copies =
                        renewal
                                .triggers(clip.triggers.stream()
                                        .map(MissionJson::trigger)
                                        .toList())
                                .stream()
                                .map(copy -> folder == null ? copy : copy.with("folder", Missions.folder(folder)))
                                .toList();
                Missions.commit(desk, "Paste " + Missions.named(copies), Missions.placed(mission, copies, null));
                return Fields.of("ids", copies.stream().map(Trigger::id).toList());
            } else if (trigger == null) {
                throw new BadInput(
                        "", "the text holds statements, which go inside a trigger", "Choose a trigger first");
            }
            Trigger target = Missions.trigger(mission, trigger);
            var locals = new ArrayList<>(target.locals());
            for (Variable local :
                    clip.locals.stream().map(MissionJson::variable).toList()) {
                Optional<Variable> own = target.variables().stream()
                        .filter(one -> one.id().equals(local.id()))
                        .findFirst()
                        .or(() -> target.variables().stream()
                                .filter(one -> one.name().equals(local.name()))
                                .findFirst());
                renewal.replace(local.id(), own.map(Variable::id).orElseGet(EntityId::random));
                if (own.isEmpty()) {
                    locals.add(renewal.variable(local));
                }
            }
            List<Block> blocks = renewal.blocks(
                    clip.statements.stream().map(MissionJson::block).toList());
            Vocabulary vocabulary = Vocabulary.of(desk.module());
            Missions.commit(
                    desk,
                    "Paste " + Statements.counted(blocks, vocabulary) + " into " + target.name(),
                    mission.with(Statements.inserted(
                            target.withVariables(target.parameters(), locals),
                            blocks,
                            new Statements.Place(section, parent, otherwise, before),
                            vocabulary)));
            return Fields.of("ids", blocks.stream().map(Block::id).toList());
        }

        private Clip clip() {
            try {
                if (Json.parse(text) instanceof Fields fields && MARK.equals(fields.get("format"))) {
                    return Schema.of(Clip.class).bind(fields);
                }
            } catch (IllegalArgumentException _) {
                // It is some other text, and is refused as that.
            }
            throw new BadInput("", "the text holds no triggers or statements", "Copy some first");
        }
    }

    /** The mission with what the clip needs and it lacks. */
    private static Mission supplied(Mission mission, Clip clip, Renewal renewal) {
        var added = new ArrayList<Mission.Item>();
        for (Fields need : clip.needs) {
            for (Value.Ref.Kind kind : Value.Ref.Kind.values()) {
                if (kind == Value.Ref.Kind.ENTITY || !(need.get(kind.word()) instanceof Fields fields)) {
                    continue;
                }
                Mission.Item item = MissionJson.item(kind, fields);
                if (mission.get(item.ref()) != null) {
                    continue;
                }
                Mission.Item own = mission.named(kind, item.name());
                if (own != null) {
                    renewal.replace(item.id(), own.id());
                } else if (kind != Value.Ref.Kind.TRIGGER) {
                    added.add(item);
                }
                if (item instanceof Trigger called && own instanceof Trigger function) {
                    called.parameters()
                            .forEach(old -> function.parameters().stream()
                                    .filter(parameter -> parameter.name().equals(old.name()))
                                    .forEach(parameter -> renewal.replace(old.id(), parameter.id())));
                }
            }
        }
        return mission.with(added.stream()
                .map(item -> item instanceof Variable variable ? renewal.variable(variable) : item)
                .toList());
    }
}
