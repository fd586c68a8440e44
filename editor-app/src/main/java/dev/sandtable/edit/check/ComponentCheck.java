package dev.sandtable.edit.check;

import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.State;
import dev.sandtable.game.Components;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.project.TomlFile;
import dev.sandtable.survey.Flaw;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the components that a designer has set and that do not fit the game's code. */
public record ComponentCheck(State state) {
    private static final int MOST_ENTITIES = 20;

    /** A fault that a type inherits is listed once, where it is written. */
    public List<Finding> inTypes() {
        var found = new ArrayList<Finding>();
        for (TypeEntry type : state.document().catalog().entries()) {
            for (FieldError fault : faults(type.fields())) {
                List<String> path = fault.path();
                // A line is known only down to the first list.
                while (path.size() > 1 && type.fields().get(path) == null) {
                    path = path.subList(0, path.size() - 1);
                }
                if (type.own().get(path) != null) {
                    Path file = state.types().files().get(type.name());
                    Problem problem = file == null
                            ? fault.in(type.name(), 0)
                            : fault.in(state.project().relative(file), lineOf(file, path));
                    found.add(finding(fault, problem, Optional.of(type.name()), List.of()));
                }
            }
        }
        return found;
    }

    public List<Finding> inLevel(String file, Level level) {
        var found =
                new ArrayList<>(of(file, "the level", level.settings().match().rest(), List.of())
                        .toList());
        for (int i = 0; i < level.players().size(); i++) {
            of(file, "player " + (i + 1), level.players().get(i).rest(), List.of())
                    .forEach(found::add);
        }
        level.entities().stream()
                .filter(entity -> entity.rest().get(TypeEntry.GAME) != null)
                .flatMap(entity -> of(file, Flaw.naming(entity), entity.rest(), List.of(entity.id())))
                .limit(MOST_ENTITIES)
                .forEach(found::add);
        return found;
    }

    private Stream<Finding> of(String file, String owner, Fields rest, List<EntityId> entities) {
        return faults(rest).stream().map(fault -> {
            Problem problem = fault.in(file, 0);
            return finding(
                    fault,
                    new Problem(file, 0, "on " + owner + ", " + problem.cause(), problem.fix()),
                    Optional.empty(),
                    entities);
        });
    }

    private List<FieldError> faults(Fields owner) {
        return state.code().hasCode()
                ? Components.faults(state.module(), state.document().catalog(), TypeEntry.componentsIn(owner))
                : List.of();
    }

    /** A name that the code does not know has no effect, like any unknown field. */
    private static Finding finding(FieldError fault, Problem problem, Optional<String> type, List<EntityId> entities) {
        boolean unknown = String.valueOf(fault.getMessage()).contains("\" is not a ");
        return new Finding(
                unknown ? Log.Severity.WARNING : Log.Severity.ERROR,
                problem,
                type,
                entities,
                Optional.empty(),
                Optional.empty());
    }

    private static int lineOf(Path file, List<String> path) {
        try {
            return TomlFile.read(file, file).lineOf(path);
        } catch (BadInput _) {
            return 0;
        }
    }
}
