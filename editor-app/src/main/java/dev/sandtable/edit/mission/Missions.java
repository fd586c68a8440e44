package dev.sandtable.edit.mission;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Desk;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.MissionLimits;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.survey.Uses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the verbs of triggers and variables share: finding by id or name, naming, and placing in the list. */
final class Missions {
    static final String TRIGGER = "The trigger's id or name.";
    static final String TRIGGERS = "The triggers' ids or names.";
    /** Between the orders of neighbours, where there is room. */
    private static final long GAP = 1000;

    private Missions() {}

    static Mission of(Desk desk) {
        return desk.document().level().mission();
    }

    static void commit(Desk desk, String label, Mission next) {
        desk.commit(label, desk.document().withLevel(desk.document().level().withMission(next)));
    }

    static Optional<EntityId> id(String text) {
        return text.matches("[0-7]\\p{XDigit}{15}") && !text.matches("0+")
                ? Optional.of(EntityId.parse(text))
                : Optional.empty();
    }

    static Mission.Item item(Mission mission, Value.Ref.Kind kind, String idOrName) {
        return id(idOrName)
                .map(id -> mission.get(new Value.Ref(kind, id)))
                .or(() -> Optional.ofNullable(mission.named(kind, idOrName)))
                .orElseThrow(() -> new BadInput(
                        "",
                        "there is no " + kind.word() + " \"" + idOrName + "\"",
                        Spelling.hint(
                                idOrName,
                                mission.all(kind).stream()
                                        .map(Mission.Item::name)
                                        .toList())));
    }

    static Trigger trigger(Mission mission, String idOrName) {
        return (Trigger) item(mission, Value.Ref.Kind.TRIGGER, idOrName);
    }

    /** Each once, in the level's order. Refuses none. */
    static List<Trigger> triggers(Mission mission, List<String> given) {
        Set<EntityId> ids =
                given.stream().map(one -> trigger(mission, one).id()).collect(Collectors.toSet());
        if (ids.isEmpty()) {
            throw new BadInput("", "no trigger is given", "Give at least one");
        }
        return mission.triggers().stream()
                .filter(trigger -> ids.contains(trigger.id()))
                .toList();
    }

    /** For a step's label. */
    static String named(List<Trigger> triggers) {
        return triggers.size() == 1 ? "trigger " + triggers.getFirst().name() : triggers.size() + " triggers";
    }

    /** Stripped. Refuses one that is blank or {@code taken}. */
    static String newName(String name, String what, Predicate<String> taken) {
        if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
            throw FieldError.wrong("name", name, "a name of one line");
        } else if (taken.test(name.strip())) {
            throw new BadInput("", "there is already a " + what + " \"" + name.strip() + "\"", "Choose another name");
        }
        return name.strip();
    }

    /** The name itself if it is free, or else with the first number that is. */
    static String freeName(String name, Predicate<String> taken) {
        String stem = name.substring(0, Math.min(name.length(), MissionLimits.LONGEST_NAME - 6))
                .replaceFirst(" \\d+$", "");
        String free = name;
        for (int number = 2; taken.test(free); number++) {
            free = stem + " " + number;
        }
        return free;
    }

    /** Without empty steps, or spaces round its slashes. */
    static String folder(String path) {
        return Arrays.stream(path.split("/", -1))
                .map(String::strip)
                .filter(step -> !step.isEmpty())
                .collect(Collectors.joining("/"));
    }

    static boolean isIn(Trigger trigger, String folder) {
        return (trigger.folder() + "/").startsWith(folder + "/");
    }

    /** Puts the triggers before another, or else last. Others get a new order only where no room is left. */
    static Mission placed(Mission mission, List<Trigger> triggers, @Nullable Trigger before) {
        Set<EntityId> ids = triggers.stream().map(Trigger::id).collect(Collectors.toSet());
        var others = new ArrayList<Trigger>();
        int at = -1;
        for (Trigger trigger : mission.triggers()) {
            at = before != null && before.id().equals(trigger.id()) ? others.size() : at;
            if (!ids.contains(trigger.id())) {
                others.add(trigger);
            }
        }
        at = at < 0 ? others.size() : at;
        long room = GAP * (triggers.size() + 1);
        long low = at > 0
                ? others.get(at - 1).order()
                : others.isEmpty() ? 0 : others.getFirst().order() - room;
        long step =
                Math.clamp((at < others.size() ? others.get(at).order() - low : room) / (triggers.size() + 1), 1, GAP);
        var changed = new ArrayList<Trigger>();
        for (Trigger trigger : triggers) {
            low += step;
            changed.add(trigger.with("order", low));
        }
        for (; at < others.size() && others.get(at).order() <= low; at++) {
            low += GAP / 10;
            changed.add(others.get(at).with("order", low));
        }
        return mission.with(changed);
    }

    /** The answer of a verb that deletes: the triggers that still name what is gone. */
    static Fields broken(Desk desk, Collection<Value.Ref> gone) {
        return Fields.of(
                "broken",
                Uses.spots(of(desk), Set.copyOf(gone)::contains).stream()
                        .map(spot -> Objects.requireNonNull(of(desk).trigger(spot.trigger()))
                                .name())
                        .distinct()
                        .toList());
    }
}
