package dev.sandtable.ship;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.Overrides;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.Paint;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Spline;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stops a build in which something names a type or a file that is not there, spelt exactly so. */
final class ReferenceCheck {
    private final Project project;
    private final TypeFiles types;
    private final Catalog catalog;
    private final Set<Problem> problems = new LinkedHashSet<>();

    ReferenceCheck(Project project, TypeFiles types) {
        this.project = project;
        this.types = types;
        catalog = types.catalog();
    }

    void check(Map<String, Level> levels, List<CodeNames> code) {
        catalog.entries().forEach(this::checkType);
        levels.forEach((name, level) -> checkLevel(project.relative(project.levelFile(name)), level));
        code.forEach(this::checkCode);
        stopOn(List.copyOf(problems));
    }

    /** Throws the first as {@link BadInput}, after logging the others. */
    void stopOn(List<Problem> found) {
        if (!found.isEmpty()) {
            found.stream().skip(1).forEach(problem -> Log.error(problem.toString()));
            throw new BadInput(found.getFirst());
        }
    }

    // Code may ask for a type to learn whether it exists, so only a slip of the capitals is an error.
    private void checkCode(CodeNames code) {
        code.types().stream()
                .map(CodeNames.Name::recipe)
                .filter(name -> catalog.entry(name).isEmpty())
                .forEach(name -> catalog.names(_ -> true).stream()
                        .filter(name::equalsIgnoreCase)
                        .forEach(meant -> problems.add(new Problem(
                                code.file(),
                                0,
                                "it asks for the type \"" + name + "\", which does not exist",
                                "Write \"" + meant + "\"; capitals must match"))));
    }

    private void checkType(TypeEntry type) {
        String file = project.relative(Objects.requireNonNull(types.files().get(type.name())));
        for (String written : type.assets()) {
            if (AssetPath.parse(written).flatMap(SourceTree.of(project)::locate).isEmpty()) {
                String cause = "it names " + written + ", which is not a file in the project";
                problems.add(
                        new Problem(file, 0, cause, "Put the file there, or correct the path; capitals must match"));
            }
        }
        String weapon = switch (type.value()) {
            case UnitType unit -> unit.weapon();
            case BuildingType building -> building.weapon();
            default -> "";
        };
        if (!weapon.isEmpty() && catalog.find(weapon, WeaponType.class).isEmpty()) {
            missing(file, "weapon type", weapon);
        }
    }

    private void checkLevel(String file, Level level) {
        if (!level.conflicts().isEmpty()) {
            problems.add(new Problem(
                    file, 0, "a merge left conflicts in it", "Open it in the editor, and choose a side for each"));
        }
        level.settings().overrides().asMap().forEach((type, fields) -> {
            try {
                Overrides.with(catalog, type, fields);
            } catch (FieldError e) {
                problems.add(e.under(type).under("overrides").in(file, 0));
            }
        });
        for (Entity entity : level.entities()) {
            if (catalog.find(entity.type(), Placeable.class).isEmpty()) {
                missing(file, "type", entity.type());
            }
        }
        for (Spline spline : level.terrain().splines()) {
            if (!spline.prop().isEmpty()
                    && catalog.find(spline.prop(), Placeable.class).isEmpty()) {
                missing(file, "type", spline.prop());
            }
        }
        Stream.concat(
                        level.terrain().rules().stream().map(PaintRule::ground),
                        level.terrain().splines().stream().map(Spline::ground))
                .filter(name ->
                        !name.isEmpty() && catalog.find(name, GroundType.class).isEmpty())
                .forEach(name -> missing(file, "ground type", name));
        List<String> grounds = level.terrain().grounds();
        for (int i = 0; i < grounds.size(); i++) {
            if (catalog.find(grounds.get(i), GroundType.class).isEmpty()
                    && (i == 0 || shows(level.terrain().paint(), i))) {
                missing(file, "ground type", grounds.get(i));
            }
        }
    }

    // A level goes on listing a ground type that has been painted over.
    private static boolean shows(Layer paint, int ground) {
        return IntStream.range(0, paint.side())
                .anyMatch(z ->
                        IntStream.range(0, paint.side()).anyMatch(x -> Paint.weightOf(paint.get(x, z), ground) > 0));
    }

    private void missing(String file, String what, String name) {
        String cause = "it uses the " + what + " \"" + name + "\", which does not exist";
        problems.add(new Problem(file, 0, cause, "Restore that type under data/, or stop using it"));
    }
}
