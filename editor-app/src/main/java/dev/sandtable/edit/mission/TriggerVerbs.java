package dev.sandtable.edit.mission;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Json;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.verb.Verb;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Making and arranging whole triggers. */
public final class TriggerVerbs {
    static final String STATEMENTS =
            "Each is {do, with, then, else, disabled, comment}: a word from trigger.words, and its blanks by name. A name may stand for any id.";
    private static final String VARIABLES = "Each is {name, type, initial, comment}.";
    private static final String FOLDER = "Such as Act 1/Ambush; empty for the top.";
    private static final List<String> FIELDS = List.of(
            "name",
            "folder",
            "comment",
            "disabled",
            "startsOff",
            "once",
            "function",
            "returns",
            "parameters",
            "locals",
            "events",
            "conditions",
            "actions");

    private TriggerVerbs() {}

    @Verb(
            name = "trigger.create",
            label = "New trigger",
            doc = "Adds a trigger or a function, whole or empty. Answers {id}.")
    public record Create(
            @Doc("Default: Trigger or Function, with a number.") @Nullable
            String name,

            @Doc(FOLDER) @Default("") String folder,

            @Doc("Whether other triggers call it, in place of events.") @Default("false")
            boolean function,

            @Doc("What starts it. " + STATEMENTS) @Default("[]")
            List<Fields> events,

            @Doc("What must all hold, written as the events are.") @Default("[]")
            List<Fields> conditions,

            @Doc("What it does, written as the events are.") @Default("[]")
            List<Fields> actions,

            @Doc("Whether it turns itself off when it has run.") @Default("false")
            boolean once,

            @Doc("Whether it waits for another trigger to turn it on.") @Default("false")
            boolean startsOff,

            @Doc("A note for designers.") @Default("") String comment,

            @Doc("A function's. " + VARIABLES) @Default("[]")
            List<Fields> parameters,

            @Doc("The type of what a function gives.") @Nullable
            ValueType returns,

            @Doc("Variables that each run has to itself. " + VARIABLES) @Default("[]")
            List<Fields> locals,

            @Doc("Default: a random one.") @Nullable EntityId id)
            implements Action {
        /** An empty one. */
        public Create(@Nullable String name, String folder, boolean function) {
            this(
                    name, folder, function, List.of(), List.of(), List.of(), false, false, "", List.of(), null,
                    List.of(), null);
        }

        @Override
        public Object run(Desk desk) {
            Mission mission = Missions.of(desk);
            if (id != null
                    && Stream.of(Value.Ref.Kind.values())
                            .anyMatch(kind -> mission.get(new Value.Ref(kind, id)) != null)) {
                throw new BadInput("", "something already has the id " + id, "Leave \"id\" out");
            }
            Predicate<String> taken = other -> mission.trigger(other) != null;
            Trigger empty = Trigger.of(
                    id != null ? id : EntityId.random(),
                    name != null
                            ? Missions.newName(name, "trigger", taken)
                            : Missions.freeName(function ? "Function" : "Trigger", taken));
            Trigger whole =
                    changed(desk, empty, Schema.brief(this).with("id", null).with("name", null));
            Missions.commit(
                    desk,
                    "New " + (function ? "function " : "trigger ") + whole.name(),
                    Missions.placed(mission, List.of(whole), null));
            return Fields.of("id", whole.id());
        }
    }

    @Verb(name = "trigger.set", label = "Change trigger", doc = "Sets fields of a trigger. Renaming breaks nothing.")
    public record SetFields(
            @Doc(Missions.TRIGGER) String trigger,

            @Doc(
                    "Any of trigger.create's but id, or disabled, which leaves it out of the match. A list replaces the old one; null restores a default.")
            Fields fields)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Dictation.refuseOthers(fields, FIELDS);
            Trigger old = Missions.trigger(Missions.of(desk), trigger);
            Trigger next = changed(desk, old, fields);
            String label = fields.asMap().size() > 1
                    ? "Change trigger " + old.name()
                    : !next.name().equals(old.name())
                            ? "Rename trigger " + old.name() + " to " + next.name()
                            : (next.disabled() == old.disabled() ? "Change" : next.disabled() ? "Disable" : "Enable")
                                    + " trigger " + old.name();
            Missions.commit(desk, label, Missions.of(desk).with(next));
            return DONE;
        }
    }

    @Verb(
            name = "trigger.delete",
            label = "Delete triggers",
            doc = "Removes triggers. Answers {broken}: the names of those that still name them.")
    public record Delete(@Doc(Missions.TRIGGERS) List<String> triggers) implements Action {
        @Override
        public Object run(Desk desk) {
            List<Trigger> gone = Missions.triggers(Missions.of(desk), triggers);
            return deleted(desk, "Delete " + Missions.named(gone), gone);
        }
    }

    @Verb(
            name = "trigger.duplicate",
            label = "Duplicate triggers",
            doc =
                    "Copies triggers, which follow the last of them. Where they name each other, the copies name the copies. Answers {ids}.")
    public record Duplicate(@Doc(Missions.TRIGGERS) List<String> triggers) implements Action {
        @Override
        public Object run(Desk desk) {
            Mission mission = Missions.of(desk);
            List<Trigger> originals = Missions.triggers(mission, triggers);
            List<Trigger> copies = new Renewal(mission).triggers(originals);
            int next = mission.triggers().indexOf(originals.getLast()) + 1;
            Missions.commit(
                    desk,
                    "Duplicate " + Missions.named(originals),
                    Missions.placed(
                            mission,
                            copies,
                            next < mission.triggers().size()
                                    ? mission.triggers().get(next)
                                    : null));
            return Fields.of("ids", copies.stream().map(Trigger::id).toList());
        }
    }

    @Verb(
            name = "trigger.move",
            label = "Move triggers",
            doc = "Moves triggers in the list, or into a folder. Those that one event starts run in the list's order.")
    public record Move(
            @Doc(Missions.TRIGGERS) List<String> triggers,

            @Doc(FOLDER + " Default: that of `before`, or else their own.") @Nullable
            String folder,

            @Doc("The trigger to go before. Default: last.") @Nullable
            String before)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Mission mission = Missions.of(desk);
            Trigger next = before == null ? null : Missions.trigger(mission, before);
            String into = folder != null ? Missions.folder(folder) : next != null ? next.folder() : null;
            List<Trigger> moved = Missions.triggers(mission, triggers).stream()
                    .map(one -> into == null ? one : one.with("folder", into))
                    .toList();
            Missions.commit(desk, "Move " + Missions.named(moved), Missions.placed(mission, moved, next));
            return DONE;
        }
    }

    @Verb(
            name = "trigger.renameFolder",
            label = "Rename trigger folder",
            doc = "Renames or moves a folder of triggers, with the folders in it.")
    public record RenameFolder(
            @Doc("Its whole path.") String folder,

            @Doc("Its new path; empty moves what it holds to the top.")
            String to)
            implements Action {
        @Override
        public Object run(Desk desk) {
            String old = Missions.folder(folder);
            Missions.commit(
                    desk,
                    "Rename trigger folder " + old,
                    Missions.of(desk)
                            .with(inFolder(desk, old).stream()
                                    .map(trigger -> trigger.with(
                                            "folder",
                                            Missions.folder(
                                                    to + trigger.folder().substring(old.length()))))
                                    .toList()));
            return DONE;
        }
    }

    @Verb(
            name = "trigger.deleteFolder",
            label = "Delete trigger folder",
            doc = "Removes a folder and every trigger in it. Answers as trigger.delete does.")
    public record DeleteFolder(@Doc("Its whole path.") String folder) implements Action {
        @Override
        public Object run(Desk desk) {
            return deleted(
                    desk, "Delete trigger folder " + Missions.folder(folder), inFolder(desk, Missions.folder(folder)));
        }
    }

    private static List<Trigger> inFolder(Desk desk, String folder) {
        List<Trigger> all = Missions.of(desk).triggers();
        List<Trigger> found = all.stream()
                .filter(trigger -> !folder.isEmpty() && Missions.isIn(trigger, folder))
                .toList();
        if (found.isEmpty()) {
            throw new BadInput(
                    "",
                    "there is no folder \"" + folder + "\"",
                    Spelling.hint(
                            folder,
                            all.stream()
                                    .map(Trigger::folder)
                                    .filter(name -> !name.isEmpty())
                                    .distinct()
                                    .toList()));
        }
        return found;
    }

    private static Fields deleted(Desk desk, String label, List<Trigger> gone) {
        Missions.commit(
                desk,
                label,
                Missions.of(desk).without(gone.stream().map(Trigger::id).toList()));
        return Missions.broken(desk, gone.stream().map(Trigger::ref).toList());
    }

    private static Trigger changed(Desk desk, Trigger old, Fields fields) {
        Level level = desk.document().level();
        Vocabulary vocabulary = Vocabulary.of(desk.module());
        Trigger next = old;
        for (String name : FIELDS.subList(0, FIELDS.indexOf("parameters"))) {
            next = fields.get(name) == null ? next : next.with(name, fields.get(name));
        }
        if (!next.name().equals(old.name())) {
            next = next.with(
                    "name",
                    Missions.newName(
                            next.name(),
                            "trigger",
                            name -> !name.equals(old.name()) && level.mission().trigger(name) != null));
        }
        var dictation = new Dictation(level, vocabulary, next);
        next = next.with("folder", Missions.folder(next.folder()))
                .withVariables(
                        variables(dictation, fields, "parameters", old.parameters()),
                        variables(dictation, fields, "locals", old.locals()));
        var names = new HashSet<String>();
        if (!next.variables().equals(old.variables())) {
            next.variables()
                    .forEach(variable -> Missions.newName(variable.name(), "variable", name -> !names.add(name)));
        }
        // It is in the level already, so that a function can call itself.
        dictation = new Dictation(
                next.function() ? level.withMission(level.mission().with(next)) : level, vocabulary, next);
        for (Trigger.Section section : Trigger.Section.values()) {
            String name = Schema.plain(section).toString();
            next = fields.get(name) == null ? next : next.withBlocks(section, dictation.blocks(name, fields.get(name)));
        }
        return next;
    }

    /** One with no id keeps the id of the old one of its name. */
    private static List<Variable> variables(Dictation dictation, Fields fields, String name, List<Variable> old) {
        Object given = fields.get(name);
        if (given == null || Json.NULL.equals(given)) {
            return given == null ? old : List.of();
        } else if (!(given instanceof List<?> items && items.stream().allMatch(Fields.class::isInstance))) {
            throw FieldError.wrong(name, given, "a list of variables");
        }
        return ((List<?>) given)
                .stream()
                        .map(Fields.class::cast)
                        .map(one -> dictation.variable(old.stream()
                                .filter(variable -> variable.name().equals(one.get("name")))
                                .findFirst()
                                .map(variable -> Fields.of("id", variable.id()).patched(one))
                                .orElse(one)))
                        .toList();
    }
}
