package dev.sandtable.edit;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import java.util.List;
import java.util.Random;

/** Makes up the parameters of the verbs of triggers and variables that a schema cannot tell. */
public record RandomTriggers(Random random, Mission mission, Trigger trigger) {
    private static final List<String> NAMES = List.of("north", "south", "east", "west");

    public static RandomTriggers of(Random random, Mission mission) {
        List<Trigger> all = mission.triggers();
        return new RandomTriggers(
                random,
                mission,
                all.isEmpty() ? Trigger.of(new EntityId(1), "none") : all.get(random.nextInt(all.size())));
    }

    /** {@code made} with what the verb needs in place. */
    public Fields parameters(String verb, Fields made) {
        Fields own = Fields.of("trigger", trigger.id());
        Fields placed = random.nextInt(3) == 0
                ? own
                : own.with(oneOf(List.of("parent", "before")), statement()).with("otherwise", random.nextInt(4) == 0);
        Fields some = Fields.of("triggers", List.of(trigger.id()));
        return switch (verb) {
            case "trigger.create" ->
                Fields.of("folder", oneOf(NAMES)).with("actions", List.of(action(), action(), action()));
            case "trigger.set" ->
                own.with("fields", oneOf(List.of(Fields.of("once", !trigger.once()), Fields.of("name", oneOf(NAMES)))));
            case "trigger.add" -> placed.with("statements", List.of(action()));
            case "trigger.reorder" -> placed.with("statements", List.of(statement()));
            case "trigger.remove" -> own.with("statements", List.of(statement()));
            case "trigger.fill" ->
                own.with("statement", statement()).with("with", Fields.of("seconds", random.nextInt(9)));
            case "trigger.change" ->
                own.with("statements", List.of(statement()))
                        .with(
                                "fields",
                                oneOf(List.of(
                                        Fields.of("disabled", true),
                                        Fields.of("comment", oneOf(NAMES)),
                                        Fields.of("do", "repeat"))));
            case "trigger.delete", "trigger.duplicate", "trigger.copy" -> some;
            case "trigger.move" ->
                some.with("before", of(random, mission).trigger.id());
            case "variable.create" ->
                made.with("fields", null)
                        .with("parameter", null)
                        .with("trigger", random.nextBoolean() ? trigger.id() : null);
            case "variable.set" ->
                made.with("trigger", null).with("fields", Fields.of("initial", List.of(random.nextInt(30), 4)));
            default -> made;
        };
    }

    private Fields action() {
        Fields wait = Fields.of("do", "wait").with("with", Fields.of("seconds", random.nextInt(9)));
        return random.nextBoolean() ? wait : Fields.of("do", "if").with("then", List.of(wait));
    }

    private EntityId statement() {
        return trigger.statements().isEmpty()
                ? new EntityId(1)
                : oneOf(trigger.statements()).id();
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
