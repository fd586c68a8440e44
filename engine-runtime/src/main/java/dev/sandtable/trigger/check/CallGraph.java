package dev.sandtable.trigger.check;

import dev.sandtable.level.Block;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.trigger.Flow;
import dev.sandtable.trigger.Vocabulary;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a mission's triggers run or call which, and what follows from that. What is disabled is left out. */
final class CallGraph {
    /** Whether the events that start a trigger give it a value. */
    enum Given {
        ALWAYS,
        SOMETIMES,
        NEVER
    }

    private final Vocabulary vocabulary;
    /** For each trigger, those that it may run or call. */
    private final Map<EntityId, Set<EntityId>> started = new HashMap<>();

    private final Set<EntityId> run = new HashSet<>();
    private final Set<EntityId> waiting = new HashSet<>();
    /** For each event's word, the triggers that it starts, and those that they run in turn. */
    private final Map<String, Set<EntityId>> reached = new HashMap<>();
    /** Those named other than as what to run, such as in a variable, which anything might run. */
    private final Set<EntityId> handed = new HashSet<>();

    CallGraph(Mission mission, Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        var callers = new HashMap<EntityId, Set<EntityId>>();
        var named = new HashSet<EntityId>();
        boolean runsAny = false;
        mission.variables()
                .forEach(
                        variable -> Stream.ofNullable(variable.initial()).forEach(value -> named(value, named, named)));
        for (Trigger trigger : mission.triggers()) {
            if (trigger.disabled()) {
                continue;
            }
            var own = new HashSet<EntityId>();
            started.put(trigger.id(), own);
            trigger.variables()
                    .forEach(variable ->
                            Stream.ofNullable(variable.initial()).forEach(value -> named(value, own, named)));
            live(trigger.events())
                    .forEach(event -> reached.computeIfAbsent(event.word(), _ -> new HashSet<>())
                            .add(trigger.id()));
            for (Block block : live(Stream.concat(trigger.conditions().stream(), trigger.actions().stream())
                    .toList())) {
                named(new Value.Call(block.word(), block.with()), own, named);
                runsAny |= block.word().equals(Flow.RUN)
                        && block.with().get("trigger") instanceof Value value
                        && !isTrigger(value);
                if (called(block) instanceof EntityId function) {
                    callers.computeIfAbsent(function, _ -> new HashSet<>()).add(trigger.id());
                } else if (waits(block)) {
                    waiting.add(trigger.id());
                }
            }
            own.stream().filter(id -> !id.equals(trigger.id())).forEach(run::add);
        }
        handed.addAll(runsAny ? named : Set.of());
        run.addAll(handed);
        spread(handed, started);
        spread(waiting, callers);
        reached.values().forEach(triggers -> spread(triggers, started));
    }

    /** At every depth, without what is disabled. */
    static List<Block> live(List<Block> blocks) {
        var all = new ArrayList<Block>();
        for (Block block : blocks) {
            if (!block.disabled()) {
                all.add(block);
                all.addAll(live(block.then()));
                all.addAll(live(block.otherwise()));
            }
        }
        return all;
    }

    boolean isRun(Trigger trigger) {
        return run.contains(trigger.id());
    }

    /** Whether the statement itself lets time pass, or calls a function that may. */
    boolean waits(Block block) {
        return called(block) instanceof EntityId function ? waiting.contains(function) : vocabulary.waits(block.word());
    }

    /** One that no known event leads to gets the benefit of the doubt. */
    Given given(Trigger trigger, String value) {
        Predicate<String> gives = event -> vocabulary
                .word(event)
                .map(word -> word.provides().contains(value))
                .orElse(true);
        List<String> events = reached.keySet().stream()
                .filter(event -> reached.getOrDefault(event, Set.of()).contains(trigger.id()))
                .toList();
        if (events.isEmpty() || handed.contains(trigger.id())) {
            return Given.ALWAYS;
        }
        return events.stream().noneMatch(gives)
                ? Given.NEVER
                : live(trigger.events()).stream().map(Block::word).allMatch(gives) ? Given.ALWAYS : Given.SOMETIMES;
    }

    private static @Nullable EntityId called(Block block) {
        return block.word().equals(Flow.CALL) && block.with().get("function") instanceof Value.Ref ref
                ? ref.id()
                : null;
    }

    private static boolean isTrigger(Value value) {
        return value instanceof Value.Ref ref && ref.kind() == Value.Ref.Kind.TRIGGER;
    }

    /** Adds the triggers that a value starts to {@code starts}, and those that it only names to {@code others}. */
    private static void named(Value value, Set<EntityId> starts, Set<EntityId> others) {
        if (value instanceof Value.Ref ref && isTrigger(ref)) {
            others.add(ref.id());
        } else if (value instanceof Value.Call call) {
            String target = switch (call.word()) {
                case Flow.RUN -> "trigger";
                case Flow.CALL, Flow.RESULT -> "function";
                default -> "";
            };
            call.with()
                    .forEach((name, inner) ->
                            named(inner, starts, name.equals(target) && isTrigger(inner) ? starts : others));
        }
    }

    private static void spread(Set<EntityId> found, Map<EntityId, Set<EntityId>> next) {
        var queue = new ArrayDeque<>(found);
        while (!queue.isEmpty()) {
            next.getOrDefault(queue.remove(), Set.of()).stream()
                    .filter(found::add)
                    .forEach(queue::add);
        }
    }
}
