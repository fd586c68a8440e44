package dev.sandtable.ui.trigger;

import dev.sandtable.level.EntityId;
import dev.sandtable.level.Mission;
import dev.sandtable.level.Trigger;
import dev.sandtable.level.Value;
import dev.sandtable.level.Variable;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/**
 * One row of the tree: a folder, a trigger, a variable, or the heading of the variables.
 *
 * @param folder a folder's own path, or that of the folder that a trigger is in
 * @param ref null for a folder or the heading
 */
record Branch(
        Kind kind,
        String folder,
        Value.@Nullable Ref ref,
        String name,
        int depth,
        Ikon icon,
        boolean off,
        boolean faulty) {
    enum Kind {
        FOLDER,
        TRIGGER,
        VARIABLES,
        VARIABLE
    }

    /** The variables' heading, as a folder that no trigger can be in. */
    static final String VARIABLES = "/";

    /** A folder stands where its first trigger does. A filter opens every folder. */
    static List<Branch> of(Mission mission, String filter, Set<String> closed, Set<EntityId> faulty) {
        var rows = new ArrayList<Branch>();
        Set<String> shut = filter.isBlank() ? closed : Set.of();
        list(
                "",
                0,
                mission.triggers().stream()
                        .filter(trigger -> filter.isBlank()
                                || Widgets.matches(
                                        trigger.folder() + " " + trigger.name() + " " + trigger.comment(), filter))
                        .toList(),
                shut,
                faulty,
                rows);
        List<Variable> variables = mission.variables().stream()
                .filter(variable -> Widgets.matches(variable.name(), filter))
                .sorted(Comparator.comparing(Variable::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        if (!variables.isEmpty()) {
            rows.add(new Branch(
                    Kind.VARIABLES, VARIABLES, null, "Variables", 0, chevron(shut.contains(VARIABLES)), false, false));
            variables.stream()
                    .filter(_ -> !shut.contains(VARIABLES))
                    .forEach(variable -> rows.add(new Branch(
                            Kind.VARIABLE,
                            VARIABLES,
                            variable.ref(),
                            variable.name(),
                            1,
                            Looks.icon(variable),
                            false,
                            faulty.contains(variable.id()))));
        }
        return rows;
    }

    private static void list(
            String folder,
            int depth,
            List<Trigger> triggers,
            Set<String> closed,
            Set<EntityId> faulty,
            List<Branch> rows) {
        var groups = new LinkedHashMap<Object, List<Trigger>>();
        for (Trigger trigger : triggers) {
            int end = trigger.folder().indexOf('/', folder.length() + 1);
            Object key = trigger.folder().equals(folder)
                    ? trigger.id()
                    : end < 0 ? trigger.folder() : trigger.folder().substring(0, end);
            groups.computeIfAbsent(key, _ -> new ArrayList<>()).add(trigger);
        }
        groups.forEach((key, members) -> {
            boolean wrong = members.stream().anyMatch(member -> faulty.contains(member.id()));
            if (key instanceof String path) {
                rows.add(new Branch(
                        Kind.FOLDER,
                        path,
                        null,
                        path.substring(path.lastIndexOf('/') + 1),
                        depth,
                        chevron(closed.contains(path)),
                        false,
                        wrong && closed.contains(path)));
                if (!closed.contains(path)) {
                    list(path, depth + 1, members, closed, faulty, rows);
                }
            } else {
                Trigger trigger = members.getFirst();
                rows.add(new Branch(
                        Kind.TRIGGER,
                        folder,
                        trigger.ref(),
                        trigger.name(),
                        depth,
                        Looks.icon(trigger),
                        trigger.disabled(),
                        wrong));
            }
        });
    }

    private static Ikon chevron(boolean closed) {
        return closed ? MaterialDesignC.CHEVRON_RIGHT : MaterialDesignC.CHEVRON_DOWN;
    }

    Object key() {
        return ref != null ? ref : folder;
    }

    String id() {
        return Objects.requireNonNull(ref).id().toString();
    }

    static boolean isWithin(String path, String folder) {
        return path.equals(folder) || path.startsWith(folder + "/");
    }

    static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }
}
