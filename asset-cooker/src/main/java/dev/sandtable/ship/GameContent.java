package dev.sandtable.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Pack;
import dev.sandtable.catalog.BuildingType;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.GroundType;
import dev.sandtable.catalog.Overrides;
import dev.sandtable.catalog.Placeable;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.catalog.UnitType;
import dev.sandtable.catalog.WeaponType;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.code.GameModule;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Layer;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.level.Paint;
import dev.sandtable.level.PaintRule;
import dev.sandtable.level.Spline;
import dev.sandtable.project.NamedFiles;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import dev.sandtable.trigger.Vocabulary;
import dev.sandtable.trigger.check.TriggerCheck;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers the saved levels, the types, the shaders and the art that the types reach, checking every reference. */
final class GameContent {
    private final Project project;
    private final TypeFiles types;
    private final Catalog catalog;
    private final Set<Problem> problems = new LinkedHashSet<>();

    private GameContent(Project project) {
        this.project = project;
        types = project.readTypes();
        catalog = types.catalog();
    }

    /** Throws the first problem as {@link BadInput}, after logging the others. */
    static Pack gather(Project project, Cooker.Progress progress) {
        return new GameContent(project).gather(progress);
    }

    private Pack gather(Cooker.Progress progress) {
        problems.addAll(types.errors());
        stopOnProblems();
        catalog.entries().forEach(this::checkType);
        GameCode.Build build = new GameCode(project).build();
        problems.addAll(build.problems());
        var names = new LinkedHashSet<>(project.levelNames());
        names.add(project.settings().startLevel());
        var levels = new TreeMap<String, Hash>();
        var texts = new HashMap<Hash, byte[]>();
        var levelArt = new LinkedHashSet<AssetKey>();
        for (String name : names) {
            Level level = project.readLevelToPlay(name, catalog);
            String file = project.relative(project.levelFile(name));
            checkLevel(file, level);
            if (build.problems().isEmpty()) {
                checkTriggers(file, level, build.module().orElse(GameModule.NONE));
            }
            levelArt.addAll(AssetFiles.keysOf(level, catalog));
            byte[] text = LevelFile.write(Overrides.spread(level, catalog)).getBytes(UTF_8);
            Hash hash = Hash.of(text);
            levels.put(name, hash);
            texts.put(hash, text);
        }
        stopOnProblems();
        CookResult cooked;
        try (Cooker cooker = Cooker.open(project)) {
            var keys = new ArrayList<AssetKey>(cooker.shaders());
            keys.addAll(AssetFiles.keysOf(catalog));
            keys.addAll(levelArt);
            cooked = cooker.cook(keys, progress);
        }
        problems.addAll(cooked.failed());
        stopOnProblems();
        Optional<byte[]> code = build.module()
                .map(GameModule::compiled)
                .filter(made -> !made.classes().isEmpty())
                .map(CompiledFormat::encode);
        code.ifPresent(bytes -> texts.put(Hash.of(bytes), bytes));
        Assets art = cooked.assets();
        Assets all = Assets.over(hash -> texts.containsKey(hash) ? texts.get(hash) : art.blob(hash));
        var settings = project.settings();
        return new Pack(
                settings.name(),
                settings.startLevel(),
                settings.bindings(),
                catalog.toJson(),
                levels,
                code.map(Hash::of),
                all.with(art.entries(), List.of()));
    }

    private void checkType(TypeEntry type) {
        String file = project.relative(Objects.requireNonNull(types.files().get(type.name())));
        for (String written : AssetFiles.namedBy(type).values()) {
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

    private void checkTriggers(String file, Level level, GameModule module) {
        TriggerCheck.faults(level, new TriggerCheck.Outside(Vocabulary.of(module), catalog, new NamedFiles(project)))
                .stream()
                .filter(fault -> fault.severity() == Log.Severity.ERROR)
                .forEach(fault -> problems.add(new Problem(file, 0, fault.cause(), fault.fix())));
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

    private void stopOnProblems() {
        if (!problems.isEmpty()) {
            problems.stream().skip(1).forEach(problem -> Log.error(problem.toString()));
            throw new BadInput(problems.iterator().next());
        }
    }
}
