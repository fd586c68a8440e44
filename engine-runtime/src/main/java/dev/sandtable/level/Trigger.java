package dev.sandtable.level;

import dev.sandtable.core.schema.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When one of its events happens and its conditions hold, its actions run. A function has no events: others call it.
 *
 * @param folder such as {@code Act 1/Ambush}; empty at the top
 * @param order its place among the level's triggers, with gaps so that a move changes one trigger; ids break a tie
 * @param disabled whether it is left out of the match
 * @param startsOff whether it waits for another trigger to turn it on
 * @param returns what a function gives, if anything
 */
public record Trigger(
        EntityId id,
        String name,
        String folder,
        long order,
        String comment,
        boolean disabled,
        boolean startsOff,
        boolean once,
        boolean function,
        List<Variable> parameters,
        @Nullable ValueType returns,
        List<Variable> locals,
        List<Block> events,
        List<Block> conditions,
        List<Block> actions,
        Fields rest)
        implements Mission.Item {
    /** One of a trigger's three lists of statements. */
    public enum Section {
        EVENTS,
        CONDITIONS,
        ACTIONS
    }

    public Trigger {
        parameters = List.copyOf(parameters);
        locals = List.copyOf(locals);
        events = List.copyOf(events);
        conditions = List.copyOf(conditions);
        actions = List.copyOf(actions);
    }

    /** With no statements, and every other field at its default. */
    public static Trigger of(EntityId id, String name) {
        return new Trigger(
                id,
                name,
                "",
                0,
                "",
                false,
                false,
                false,
                false,
                List.of(),
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Fields.EMPTY);
    }

    public List<Block> blocks(Section section) {
        return switch (section) {
            case EVENTS -> events;
            case CONDITIONS -> conditions;
            case ACTIONS -> actions;
        };
    }

    public Trigger withBlocks(List<Block> nextEvents, List<Block> nextConditions, List<Block> nextActions) {
        return new Trigger(
                id,
                name,
                folder,
                order,
                comment,
                disabled,
                startsOff,
                once,
                function,
                parameters,
                returns,
                locals,
                nextEvents,
                nextConditions,
                nextActions,
                rest);
    }

    public Trigger withBlocks(Section section, List<Block> next) {
        return withBlocks(
                section == Section.EVENTS ? next : events,
                section == Section.CONDITIONS ? next : conditions,
                section == Section.ACTIONS ? next : actions);
    }

    public Trigger withVariables(List<Variable> nextParameters, List<Variable> nextLocals) {
        return new Trigger(
                id,
                name,
                folder,
                order,
                comment,
                disabled,
                startsOff,
                once,
                function,
                nextParameters,
                returns,
                nextLocals,
                events,
                conditions,
                actions,
                rest);
    }

    /** Sets a field other than its statements. Throws {@link FieldError} if the value does not fit; null is the default. */
    public Trigger with(String field, @Nullable Object value) {
        return MissionJson.header(MissionJson.header(this).with(field, value)).withBlocks(events, conditions, actions);
    }

    /** Its statements at every depth, from top to bottom. */
    public List<Block> statements() {
        var all = new ArrayList<Block>();
        for (Section section : Section.values()) {
            blocks(section).forEach(block -> block.forEach(all::add));
        }
        return all;
    }

    public @Nullable Block statement(EntityId wanted) {
        return statements().stream()
                .filter(block -> block.id().equals(wanted))
                .findFirst()
                .orElse(null);
    }

    /** Its parameters, then its locals. */
    public List<Variable> variables() {
        return Stream.concat(parameters.stream(), locals.stream()).toList();
    }

    /** Changes each value at any depth, inner ones first, and each initial value. */
    public Trigger mapValues(UnaryOperator<Value> change) {
        UnaryOperator<List<Block>> blocks =
                list -> list.stream().map(block -> block.mapValues(change)).toList();
        UnaryOperator<List<Variable>> variables = list -> list.stream()
                .map(variable ->
                        variable.initial() instanceof Value value ? variable.startingAt(change.apply(value)) : variable)
                .toList();
        return withBlocks(blocks.apply(events), blocks.apply(conditions), blocks.apply(actions))
                .withVariables(variables.apply(parameters), variables.apply(locals));
    }
}
