package dev.sandtable.edit.check;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.code.GameModule;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.cook.StoreStats;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.edit.Art;
import dev.sandtable.edit.Code;
import dev.sandtable.edit.Reruns;
import dev.sandtable.edit.State;
import dev.sandtable.history.Document;
import dev.sandtable.history.History;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Level;
import dev.sandtable.level.Terrain;
import dev.sandtable.project.Project;
import dev.sandtable.project.Trust;
import dev.sandtable.project.TypeFiles;
import dev.sandtable.ship.Monitor;
import dev.sandtable.ship.Packager;
import dev.sandtable.survey.LevelCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Checks a project's saved files and packages them, on the calling thread. Every way of packaging comes through here. */
public final class Shipping {
    /** The check found errors. Its own problem is the first of them. */
    public static final class Stopped extends BadInput {
        private final transient List<Finding> errors;

        Stopped(List<Finding> errors) {
            super(errors.getFirst().problem());
            this.errors = errors;
        }

        public List<Finding> errors() {
            return errors;
        }
    }

    private Shipping() {}

    /** One build for each target. Throws {@link Stopped}, another {@link BadInput}, or what the monitor throws. */
    public static List<Packager.Built> build(Project project, Packager.Options options, Path out, Monitor monitor) {
        return Packager.build(
                project,
                options,
                out,
                (types, code, levels, pulse) -> check(stateOf(project, types, code), levels, pulse),
                monitor);
    }

    /** All that {@code sandtable check} finds, but for the levels that are not shipped. The packager cooks what art it needs. */
    private static void check(State state, Map<String, Level> levels, Runnable pulse) {
        List<AssetPath> files = SourceTree.of(state.project()).keysUnder(new AssetPath("assets")).stream()
                .map(AssetKey::path)
                .toList();
        var art = new Art.Status(Assets.EMPTY, files, List.of(), List.of(), 0, 0, 0, "", StoreStats.NONE);
        var errors = new ArrayList<>(errorsIn(Finding.inProject(state, art, Map.of())));
        var passed = new PassedLevels(state, files);
        levels.forEach((name, level) -> {
            pulse.run();
            errors.addAll(
                    passed.errors(name, level, () -> errorsIn(Finding.inLevel(state, name, level, new LevelCheck()))));
        });
        if (!errors.isEmpty()) {
            throw new Stopped(List.copyOf(errors));
        }
        passed.save();
    }

    private static List<Finding> errorsIn(List<Finding> found) {
        return found.stream()
                .filter(finding -> finding.severity() == Log.Severity.ERROR)
                .toList();
    }

    private static State stateOf(Project project, TypeFiles types, GameCode.Build code) {
        var document = new Document(Level.flat(Terrain.MIN_SIZE, "ground"), types.catalog(), project.settings());
        return new State(
                project,
                "",
                History.startingAt("", document),
                document,
                Set.of(),
                false,
                types,
                new Code.Status(code.module().orElse(GameModule.NONE), code.problems(), Trust.UNASKED),
                Optional.empty(),
                false,
                new Reruns.Status(false, Optional.empty(), Optional.empty()),
                Optional.empty(),
                Optional.empty());
    }
}
