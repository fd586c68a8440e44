package dev.sandtable.level;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A mission's lines in a level's text. Under a trigger's own line comes one for each statement, whose head says where
 * it lies: {@code when}, {@code if} or {@code do}, then {@code .then} or {@code .else} for each body that holds it.
 */
final class MissionLines {
    /** A line's content, parsed on any thread. */
    record Parsed(Object part) {}

    /** A statement, or the trigger itself, whose lists are still being read. */
    private static final class Open {
        final Map<String, List<Open>> lists = new HashMap<>();
        final @Nullable Block block;

        Open(@Nullable Block block) {
            this.block = block;
        }

        List<Block> close(String list) {
            return lists.getOrDefault(list, List.of()).stream()
                    .map(open -> Objects.requireNonNull(open.block).withBodies(open.close("then"), open.close("else")))
                    .toList();
        }
    }

    private static final List<String> SECTIONS = List.of("when", "if", "do");

    private final Map<EntityId, Mission.Item> items = new HashMap<>();
    private final Map<Class<?>, Integer> counts = new HashMap<>();
    private final Set<EntityId> statements = new HashSet<>();
    private @Nullable Trigger trigger;
    private Open lists = new Open(null);

    /** In order of id, so that moving a trigger changes one line. */
    static List<String> write(Mission mission) {
        var out = new ArrayList<String>();
        Stream.<List<? extends Mission.Item>>of(
                        mission.markers(), mission.cameras(), mission.variables(), mission.phrases())
                .flatMap(List::stream)
                .forEach(item -> out.add(item.ref().kind().word() + " " + MissionJson.of(item)));
        mission.triggers().stream().sorted(Comparator.comparing(Trigger::id)).forEach(trigger -> {
            out.add("trigger " + MissionJson.header(trigger));
            for (Trigger.Section section : Trigger.Section.values()) {
                write(trigger.blocks(section), "  " + SECTIONS.get(section.ordinal()), out);
            }
        });
        return out;
    }

    private static void write(List<Block> blocks, String head, List<String> out) {
        for (Block block : blocks) {
            out.add(head + " " + MissionJson.line(block));
            write(block.then(), "  " + head + ".then", out);
            write(block.otherwise(), "  " + head + ".else", out);
        }
    }

    /** Null if the line is not a mission's. */
    static @Nullable Parsed parse(Line line) {
        int dot = line.head().indexOf('.');
        boolean statement =
                SECTIONS.contains(dot < 0 ? line.head() : line.head().substring(0, dot));
        Value.Ref.Kind kind = Arrays.stream(Value.Ref.Kind.values())
                .filter(each -> each != Value.Ref.Kind.ENTITY && each.word().equals(line.head()))
                .findFirst()
                .orElse(null);
        if (!statement && kind == null) {
            return null;
        } else if (!(line.json() instanceof Fields fields)) {
            throw line.damaged("fields in braces should follow");
        } else {
            try {
                return new Parsed(kind == null ? MissionJson.block(fields) : MissionJson.item(kind, fields));
            } catch (FieldError e) {
                throw new BadInput(e.in(line.file(), line.number()));
            }
        }
    }

    /** Takes the lines in the file's order. */
    void take(Parsed parsed, Line line) {
        try {
            if (parsed.part instanceof Mission.Item item) {
                take(item);
            } else {
                take((Block) parsed.part, line.head().split("\\.", MissionLimits.DEEPEST_STATEMENT + 1));
            }
        } catch (BadInput e) {
            throw line.refusal(e.problem().cause(), e.problem().fix());
        }
    }

    Mission finish() {
        closeTrigger();
        return Mission.EMPTY.with(items.values());
    }

    private void take(Mission.Item item) {
        closeTrigger();
        MissionLimits.check(item);
        MissionLimits.count(item.getClass(), counts.merge(item.getClass(), 1, Integer::sum));
        if (items.put(item.id(), item) != null) {
            throw new BadInput("", "two things have the id " + item.id(), "Delete one, or change a digit of its id");
        }
        if (item instanceof Trigger next) {
            if (!next.statements().isEmpty()) {
                throw new BadInput("", "a trigger's line holds statements", "Give each a line of its own");
            }
            trigger = next;
        }
    }

    private void take(Block block, String[] path) {
        MissionLimits.check(block, path.length, statements);
        if (!block.then().isEmpty() || !block.otherwise().isEmpty()) {
            throw new BadInput("", "a statement's line holds others", "Give each a line of its own");
        }
        Open parent = lists;
        for (int step = 0; step < path.length; step++) {
            List<Open> list = parent.lists.computeIfAbsent(path[step], _ -> new ArrayList<>());
            boolean last = step == path.length - 1;
            if (trigger == null
                    || (!last && list.isEmpty())
                    || (step > 0 && !List.of("then", "else").contains(path[step]))) {
                throw new BadInput(
                        "",
                        "nothing above this statement can hold it",
                        "Mend the line, or restore the file from version control");
            } else if (last) {
                list.add(new Open(block));
            } else {
                parent = list.getLast();
            }
        }
    }

    private void closeTrigger() {
        if (trigger != null) {
            items.put(trigger.id(), trigger.withBlocks(lists.close("when"), lists.close("if"), lists.close("do")));
            trigger = null;
            lists = new Open(null);
            statements.clear();
        }
    }
}
