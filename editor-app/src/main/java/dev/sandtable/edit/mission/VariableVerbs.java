package dev.sandtable.edit.mission;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.MissionJson;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.ValueType;
import dev.sandtable.level.Variable;
import dev.sandtable.verb.Verb;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The level's variables, and triggers' locals and parameters. */
public final class VariableVerbs {
    private static final String VARIABLE = "The variable's id or name.";
    private static final String OWNER =
            "The trigger that has it as a local or a parameter. Default: it is the level's.";

    private VariableVerbs() {}

    @Verb(
            name = "variable.list",
            label = "List variables",
            doc =
                    "Answers [{id, name, type, initial, comment}]: the level's by name, or a trigger's parameters and then its locals.")
    public record ListAll(
            @Doc("The trigger's id or name. Default: the level's variables.") @Nullable
            String trigger) implements Action {
        @Override
        public Object run(Desk desk) {
            Mission mission = Missions.of(desk);
            return (trigger == null
                            ? mission.variables().stream().sorted(Comparator.comparing(Variable::name))
                            : Missions.trigger(mission, trigger).variables().stream())
                    .map(MissionJson::of)
                    .toList();
        }
    }

    @Verb(
            name = "variable.create",
            label = "New variable",
            doc = "Adds a variable, a timer among them, and answers {id}.")
    public record Create(
            @Doc("As sentences show it.") String name,
            @Doc("What it holds.") ValueType type,

            @Doc("Any of initial and comment.") @Default("{}")
            Fields fields,

            @Doc(OWNER) @Nullable String trigger,

            @Doc("Whether callers of that trigger give it.") @Default("false")
            boolean parameter)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Dictation.refuseOthers(fields, List.of("initial", "comment"));
            if (parameter && trigger == null) {
                throw new BadInput("", "a parameter belongs to a function", "Give \"trigger\"");
            }
            Home home = Home.of(desk, trigger);
            Variable made = home.dictation().changed(Variable.of(EntityId.random(), home.newName(name), type), fields);
            Missions.commit(
                    desk, "New " + (parameter ? "parameter " : "variable ") + made.name(), home.added(made, parameter));
            return Fields.of("id", made.id());
        }
    }

    @Verb(name = "variable.set", label = "Change variable", doc = "Sets fields of a variable. Renaming breaks nothing.")
    public record SetFields(
            @Doc(VARIABLE) String variable,

            @Doc("Any of name, type, initial and comment. A new type drops the initial value.")
            Fields fields,

            @Doc(OWNER) @Nullable String trigger)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Home home = Home.of(desk, trigger);
            Variable old = home.find(variable);
            boolean renamed =
                    fields.get("name") instanceof String name && !name.strip().equals(old.name());
            Variable next = home.dictation()
                    .changed(
                            old,
                            fields.get("name") instanceof String name
                                    ? fields.with("name", renamed ? home.newName(name) : old.name())
                                    : fields);
            Missions.commit(
                    desk,
                    renamed ? "Rename variable " + old.name() + " to " + next.name() : "Change variable " + old.name(),
                    home.replaced(old, List.of(next)));
            return DONE;
        }
    }

    @Verb(
            name = "variable.delete",
            label = "Delete variable",
            doc =
                    "Removes a variable; with a parameter go the arguments that calls give it. Answers {broken}: the names of the triggers that still name it.")
    public record Delete(
            @Doc(VARIABLE) String variable,
            @Doc(OWNER) @Nullable String trigger) implements Action {
        @Override
        public Object run(Desk desk) {
            Home home = Home.of(desk, trigger);
            Variable old = home.find(variable);
            Mission next = home.replaced(old, List.of());
            if (home.owner != null && home.owner.parameters().contains(old)) {
                next = next.with(next.triggers().stream()
                        .map(caller -> withoutArgument(caller, old.id().toString()))
                        .toList());
            }
            Missions.commit(desk, "Delete variable " + old.name(), next);
            return Missions.broken(desk, List.of(old.ref()));
        }

        private static Trigger withoutArgument(Trigger caller, String blank) {
            UnaryOperator<Map<String, Value>> less = with -> {
                var rest = new HashMap<>(with);
                rest.remove(blank);
                return rest;
            };
            return Statements.replaced(caller, block -> List.of(block.withBlanks(less.apply(block.with()))))
                    .mapValues(value -> value instanceof Value.Call call
                            ? new Value.Call(call.word(), less.apply(call.with()), call.rest())
                            : value);
        }
    }

    /** The level, or one trigger, as a holder of variables. */
    private record Home(
            Desk desk, Mission mission, @Nullable Trigger owner) {
        static Home of(Desk desk, @Nullable String trigger) {
            return new Home(
                    desk, Missions.of(desk), trigger == null ? null : Missions.trigger(Missions.of(desk), trigger));
        }

        Dictation dictation() {
            return Dictation.of(desk, owner != null ? owner : Trigger.of(new EntityId(1), ""));
        }

        String newName(String name) {
            return Missions.newName(
                    name,
                    "variable",
                    other -> owner == null
                            ? mission.variable(other) != null
                            : owner.variables().stream()
                                    .anyMatch(local -> local.name().equals(other)));
        }

        Variable find(String idOrName) {
            Mission own = owner == null ? mission : Mission.EMPTY.with(owner.variables());
            return (Variable) Missions.item(own, Value.Ref.Kind.VARIABLE, idOrName);
        }

        Mission added(Variable variable, boolean parameter) {
            if (owner == null) {
                return mission.with(variable);
            }
            List<Variable> longer = Stream.concat(
                            (parameter ? owner.parameters() : owner.locals()).stream(), Stream.of(variable))
                    .toList();
            return mission.with(
                    parameter
                            ? owner.withVariables(longer, owner.locals())
                            : owner.withVariables(owner.parameters(), longer));
        }

        Mission replaced(Variable old, List<Variable> by) {
            UnaryOperator<List<Variable>> swap = list -> list.stream()
                    .flatMap(one -> one.equals(old) ? by.stream() : Stream.of(one))
                    .toList();
            return owner == null
                    ? mission.without(old.id()).with(by)
                    : mission.with(owner.withVariables(swap.apply(owner.parameters()), swap.apply(owner.locals())));
        }
    }
}
