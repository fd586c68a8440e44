package dev.sandtable.edit.check;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.client.Bindings;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Art;
import dev.sandtable.edit.State;
import dev.sandtable.edit.asset.MoveVerbs;
import dev.sandtable.edit.window.WindowVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Level;
import dev.sandtable.level.Point;
import dev.sandtable.level.TriggerSpot;
import dev.sandtable.project.NamedFiles;
import dev.sandtable.project.Project;
import dev.sandtable.survey.LevelCheck;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.trigger.check.TriggerCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A problem in the open project.
 *
 * @param type the type at fault, if one is
 * @param entities the entities at fault
 * @param remedy the verb that mends it, where one does
 * @param place where on the map a spline at fault is
 * @param spot where in a trigger it is
 * @param page the page of the window that mends it, for a fault of the level's settings
 */
public record Finding(
        Log.Severity severity,
        Problem problem,
        Optional<String> type,
        List<EntityId> entities,
        Optional<Action> remedy,
        Optional<Point> place,
        Optional<TriggerSpot> spot,
        Optional<WindowVerbs.Part> page) {
    private static final int MOST_OF_TRIGGERS = 200;

    /** Of anything but the level's settings. */
    public Finding(
            Log.Severity severity,
            Problem problem,
            Optional<String> type,
            List<EntityId> entities,
            Optional<Action> remedy,
            Optional<Point> place,
            Optional<TriggerSpot> spot) {
        this(severity, problem, type, entities, remedy, place, spot, Optional.empty());
    }

    /** Of anything but a trigger. */
    public Finding(
            Log.Severity severity,
            Problem problem,
            Optional<String> type,
            List<EntityId> entities,
            Optional<Action> remedy,
            Optional<Point> place) {
        this(severity, problem, type, entities, remedy, place, Optional.empty());
    }

    private Finding(Log.Severity severity, Problem problem, Optional<String> type, List<EntityId> entities) {
        this(severity, problem, type, entities, Optional.empty(), Optional.empty());
    }

    /**
     * All that is wrong with the open level, the types and the art, errors first. {@code moved} is as {@link Usages#found}.
     */
    public static List<Finding> all(
            State state, Art.Status art, Map<AssetPath, AssetPath> moved, LevelCheck check, LookCheck looks) {
        return Stream.of(
                        inMatch(state),
                        state.desync().map(problem -> of(Log.Severity.ERROR, problem)).stream()
                                .toList(),
                        inProject(state, art, moved),
                        looks.findings(state, art.assets()),
                        inLevel(state, state.levelName(), state.document().level(), check))
                .flatMap(List::stream)
                .sorted(Comparator.comparing(Finding::severity).reversed())
                .toList();
    }

    /** The triggers that the running match has stopped. */
    public static List<Finding> inMatch(State state) {
        String file = state.project().relative(state.project().levelFile(state.levelName()));
        return state.play().stream()
                .flatMap(play -> play.runner().status().runaways().stream())
                .map(fault -> new Finding(
                        Log.Severity.ERROR,
                        new Problem(
                                file,
                                0,
                                fault.problem().cause(),
                                fault.problem().fix()),
                        Optional.empty(),
                        List.of(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.ofNullable(state.document().level().mission().trigger(fault.trigger()))
                                .map(trigger -> new TriggerSpot(trigger.id(), fault.statement(), List.of()))))
                .toList();
    }

    static List<Finding> inProject(State state, Art.Status art, Map<AssetPath, AssetPath> moved) {
        var found = new ArrayList<Finding>();
        moved.entrySet().stream()
                .findFirst()
                .ifPresent(first -> found.add(new Finding(
                        Log.Severity.ERROR,
                        new Problem(
                                first.getKey().text(),
                                0,
                                "it is now at " + first.getValue()
                                        + (moved.size() > 1
                                                ? ", one of " + moved.size() + " files that have moved"
                                                : ""),
                                "Mend what refers to " + (moved.size() > 1 ? "them" : "it")),
                        Optional.empty(),
                        List.of(),
                        Optional.of(new MoveVerbs.Mend()),
                        Optional.empty())));
        state.code().problems().forEach(problem -> found.add(of(Log.Severity.ERROR, problem)));
        found.addAll(new ComponentCheck(state).inTypes());
        state.types().errors().forEach(problem -> found.add(of(Log.Severity.ERROR, problem)));
        // A missing file is listed with the type that names it, which is where it can be mended.
        Set<String> files = art.files().stream().map(AssetPath::text).collect(Collectors.toSet());
        Set<String> missing = state.document().catalog().entries().stream()
                .flatMap(type -> type.assets().stream())
                .filter(asset -> !art.isBusy()
                        && AssetPath.parse(asset)
                                .map(AssetPath::text)
                                .filter(files::contains)
                                .isEmpty())
                .collect(Collectors.toSet());
        art.errors().stream()
                .filter(problem -> !missing.contains(problem.file()))
                .filter(problem -> AssetPath.parse(problem.file())
                        .filter(moved::containsKey)
                        .isEmpty())
                .forEach(problem -> found.add(of(Log.Severity.ERROR, problem)));
        state.types().warnings().forEach(problem -> found.add(of(Log.Severity.WARNING, problem)));
        if (!art.store().trouble().isEmpty()) {
            found.add(of(
                    Log.Severity.WARNING,
                    new Problem(
                            Project.SETTINGS_FILE,
                            0,
                            art.store().trouble().replaceFirst("\\.$", ""),
                            "Nothing is lost")));
        }
        art.warnings().forEach(problem -> found.add(of(Log.Severity.WARNING, problem)));
        Bindings.of(state.document().settings().bindings())
                .problems()
                .forEach(problem -> found.add(of(Log.Severity.WARNING, problem)));
        checkTypes(state, missing, found);
        return found;
    }

    /** Of a saved level, which may not be readable, under the open catalog. */
    static List<Finding> inSavedLevel(State state, String name) {
        try {
            return inLevel(
                    state,
                    name,
                    state.project().readLevelToPlay(name, state.document().catalog()),
                    new LevelCheck());
        } catch (BadInput e) {
            return List.of(of(Log.Severity.ERROR, e.problem()));
        }
    }

    private static Finding of(Log.Severity severity, Problem problem) {
        return new Finding(severity, problem, Optional.empty(), List.of());
    }

    private static void checkTypes(State state, Set<String> missing, List<Finding> found) {
        Catalog catalog = state.document().catalog();
        List<String> groups = catalog.entries().stream()
                .map(type -> switch (type.value()) {
                    case UnitType unit -> unit.armour().group();
                    case BuildingType building -> building.armour().group();
                    default -> "";
                })
                .distinct()
                .toList();
        for (TypeEntry type : catalog.entries()) {
            Path file = state.types().files().get(type.name());
            String place = file == null ? type.name() : state.project().relative(file);
            BiConsumer<String, String> report = (cause, fix) -> found.add(new Finding(
                    Log.Severity.ERROR, new Problem(place, 0, cause, fix), Optional.of(type.name()), List.of()));
            for (String asset : type.assets()) {
                if (missing.contains(asset)) {
                    report.accept(
                            "it uses " + asset + ", which is not in the project",
                            "Choose another file in the inspector, or put that one back");
                }
            }
            catalog.weaponFault(type, place).ifPresent(fault -> report.accept(fault.cause(), fault.fix()));
            if (type.value() instanceof WeaponType weapon) {
                weapon.bonuses().stream()
                        .map(WeaponType.Bonus::against)
                        .filter(group -> !groups.contains(group))
                        .forEach(group -> found.add(new Finding(
                                Log.Severity.WARNING,
                                new Problem(
                                        place,
                                        0,
                                        "it has a bonus against the armour group \"" + group + "\", which no type has",
                                        "Give a unit or building that group, or correct the bonus"),
                                Optional.of(type.name()),
                                List.of())));
            }
        }
    }

    /** Errors come before warnings, where there are too many to list. */
    private static Stream<Finding> inTriggers(State state, String file, Level level) {
        if (level.mission().isEmpty()) {
            return Stream.of();
        }
        List<TriggerCheck.Fault> faults = TriggerCheck.faults(
                level,
                new TriggerCheck.Outside(
                        Vocabulary.of(state.module()),
                        state.document().catalog(),
                        new NamedFiles(state.project())
                                .or((kind, name) -> kind.equals("level") && name.equals(state.levelName()))));
        List<TriggerCheck.Fault> sorted = faults.stream()
                .sorted(Comparator.comparing(TriggerCheck.Fault::severity).reversed())
                .toList();
        return Stream.concat(
                sorted.stream()
                        .limit(MOST_OF_TRIGGERS)
                        .map(fault -> new Finding(
                                fault.severity(),
                                new Problem(file, 0, fault.cause(), fault.fix()),
                                Optional.empty(),
                                List.of(),
                                Optional.empty(),
                                Optional.empty(),
                                Optional.ofNullable(fault.spot()))),
                sorted.stream()
                        .skip(MOST_OF_TRIGGERS)
                        .limit(1)
                        .map(next -> of(
                                next.severity(),
                                new Problem(
                                        file,
                                        0,
                                        "its triggers have " + (sorted.size() - MOST_OF_TRIGGERS) + " more problems",
                                        "Mend those that are listed first"))));
    }

    public static List<Finding> inLevel(State state, String name, Level level, LevelCheck check) {
        String file = state.project().relative(state.project().levelFile(name));
        Stream<Finding> flaws = check.flaws(level, state.document().catalog()).stream()
                .map(flaw -> new Finding(
                        flaw.severity(),
                        new Problem(file, 0, flaw.cause(), flaw.fix()),
                        Optional.empty(),
                        flaw.entities(),
                        Optional.empty(),
                        flaw.place()));
        return Stream.of(
                        ConflictVerbs.findings(file, level),
                        flaws,
                        inTriggers(state, file, level),
                        new SetupCheck(state, file, level).findings().stream(),
                        new ComponentCheck(state).inLevel(file, level).stream())
                .flatMap(found -> found)
                .toList();
    }
}
