package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** How large a mission may be. An edit and a file are held to the same limits, so what is saved can be read. */
public final class MissionLimits {
    /** Of each kind: triggers, markers, cameras, variables and phrases. */
    public static final int MOST_ITEMS = 20_000;
    /** In one trigger. */
    public static final int MOST_STATEMENTS = 5_000;
    /** A trigger's parameters and locals together, and one word's blanks. */
    public static final int MOST_LOCALS = 100;
    /** Statements within statements. */
    public static final int DEEPEST_STATEMENT = 12;
    /** Words within blanks. */
    public static final int DEEPEST_VALUE = 16;

    public static final int LONGEST_NAME = 200;
    public static final int LONGEST_TEXT = 10_000;

    private MissionLimits() {}

    static void count(Class<?> kind, int count) {
        String things =
                kind == CameraPath.class ? "camera path" : kind.getSimpleName().toLowerCase(Locale.ROOT);
        require(
                count <= MOST_ITEMS,
                "a level holds at most " + MOST_ITEMS + " " + things + "s",
                "Delete some, or split the level");
    }

    /** Throws {@link BadInput}, with no file. */
    static void check(Mission.Item item) {
        name(item.name());
        switch (item) {
            case Trigger trigger -> check(trigger);
            case Variable variable -> {
                text(variable.comment());
                if (variable.initial() instanceof Value value) {
                    require(
                            !(value instanceof Value.Call),
                            "\"" + variable.name() + "\" starts with a value that must be worked out",
                            "Give a plain value, or set it in a trigger");
                    check(value, 0);
                }
            }
            case Phrase phrase -> {
                text(phrase.text());
                phrase.translations().asMap().values().forEach(text -> text(text.toString()));
            }
            case Marker _, CameraPath _ -> {}
        }
    }

    private static void check(Trigger trigger) {
        name(trigger.folder());
        text(trigger.comment());
        List<Variable> variables = trigger.variables();
        require(
                variables.size() <= MOST_LOCALS,
                "a trigger has at most " + MOST_LOCALS + " parameters and locals",
                "Split the trigger");
        require(
                variables.stream().map(Variable::id).distinct().count() == variables.size(),
                "two of a trigger's variables have one id",
                "Delete one, or change a digit of its id");
        variables.forEach(MissionLimits::check);
        var seen = new HashSet<EntityId>();
        for (Trigger.Section section : Trigger.Section.values()) {
            trigger.blocks(section).forEach(block -> check(block, 1, seen));
        }
    }

    /** Adds the ids of the statement and those within it to {@code seen}, which holds those of one trigger. */
    static void check(Block block, int depth, Set<EntityId> seen) {
        require(
                depth <= DEEPEST_STATEMENT,
                "statements lie at most " + DEEPEST_STATEMENT + " deep",
                "Move some into a function");
        if (!seen.add(block.id())) {
            throw new BadInput(
                    "", "two statements have the id " + block.id(), "Delete one, or change a digit of its id");
        }
        require(
                seen.size() <= MOST_STATEMENTS,
                "a trigger holds at most " + MOST_STATEMENTS + " statements",
                "Split the trigger");
        text(block.comment());
        check(block.word(), block.with(), 0);
        block.then().forEach(inner -> check(inner, depth + 1, seen));
        block.otherwise().forEach(inner -> check(inner, depth + 1, seen));
    }

    private static void check(String word, Map<String, Value> with, int depth) {
        name(word);
        require(
                depth <= DEEPEST_VALUE,
                "values lie at most " + DEEPEST_VALUE + " deep",
                "Keep part of it in a variable");
        require(with.size() <= MOST_LOCALS + 1, "a word has too many blanks", "Give it at most " + MOST_LOCALS);
        with.forEach((name, value) -> {
            name(name);
            check(value, depth);
        });
    }

    private static void check(Value value, int depth) {
        if (value instanceof Value.Call call) {
            check(call.word(), call.with(), depth + 1);
        } else if (value instanceof Value.Literal(String text)) {
            text(text);
        }
    }

    private static void name(String name) {
        require(name.length() <= LONGEST_NAME, "a name has at most " + LONGEST_NAME + " characters", "Shorten it");
    }

    private static void text(String text) {
        require(text.length() <= LONGEST_TEXT, "a text has at most " + LONGEST_TEXT + " characters", "Shorten it");
    }

    private static void require(boolean holds, String cause, String fix) {
        if (!holds) {
            throw new BadInput("", cause, fix);
        }
    }
}
