package dev.sandtable.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Pack;
import dev.sandtable.asset.Usage;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Overrides;
import dev.sandtable.code.Compiled;
import dev.sandtable.code.CompiledFormat;
import dev.sandtable.code.GameModule;
import dev.sandtable.cook.CookResult;
import dev.sandtable.cook.Cooker;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.cook.StoreStats;
import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.core.Problem;
import dev.sandtable.importer.code.GameCode;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelFile;
import dev.sandtable.project.PackageSettings;
import dev.sandtable.project.Project;
import dev.sandtable.project.TypeFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a game is made of, whatever its target.
 *
 * @param why the way to each key of the pack, without the key itself
 * @param leftOut the levels, types and files that the game does not reach
 */
record GameContent(Pack pack, Map<AssetKey, List<String>> why, List<String> leftOut) {
    /** Throws the first problem as {@link BadInput}, after logging the others. The monitor's fractions run from 0 to 1. */
    static GameContent gather(Project project, Packager.Options options, Packager.Check check, Monitor monitor) {
        PackageSettings settings = options.settings();
        monitor.at("Checking the project", 0);
        TypeFiles types = project.readTypes();
        GameCode.Build build = new GameCode(project).build();
        var references = new ReferenceCheck(project, types);
        Compiled compiled = build.module().map(GameModule::compiled).orElse(Compiled.NONE);
        List<CodeNames> code = CodeNames.of(compiled);
        Catalog catalog = types.catalog();
        Runnable pulse = () -> monitor.at("Checking the project", 0.1);
        List<Problem> faults = Stream.concat(types.errors().stream(), build.problems().stream())
                .toList();
        Map<String, Level> levels =
                faults.isEmpty() ? ChosenLevels.read(project, settings.levels(), catalog, code, pulse) : Map.of();
        check.run(types, build, levels, pulse);
        references.stopOn(faults);
        references.check(levels, code);

        var reach = new Reach(catalog, levels, code);
        var why = new HashMap<AssetKey, List<String>>(reach.art());
        CookResult cooked;
        try (Cooker cooker = Cooker.open(project, options.sharing())) {
            cooker.shaders().forEach(shader -> why.putIfAbsent(shader, List.of("the engine")));
            cooked = cooker.cook(
                    new TreeSet<>(why.keySet()), (done, total) -> monitor.at("Cooking", 0.3 + 0.7 * done / total));
            StoreStats store = cooker.flush();
            if (store.isConfigured()) {
                Log.info("Shared cache: " + store.summary() + ".");
            }
        }
        references.stopOn(cooked.failed());
        Assets art = cooked.assets();
        explainTextures(reach, art, why);

        var blobs = new HashMap<Hash, byte[]>();
        Function<byte[], Hash> keep = bytes -> {
            Hash hash = Hash.of(bytes);
            blobs.put(hash, bytes);
            return hash;
        };
        var levelHashes = new TreeMap<String, Hash>();
        levels.forEach((name, level) -> levelHashes.put(
                name,
                keep.apply(LevelFile.write(Overrides.spread(level, catalog)).getBytes(UTF_8))));
        var pack = new Pack(
                settings.titleOr(project.settings().name()),
                settings.version(),
                levels.keySet().iterator().next(),
                project.settings().bindings(),
                catalog.toJson(),
                levelHashes,
                Optional.of(compiled)
                        .filter(made -> !made.classes().isEmpty())
                        .map(CompiledFormat::encode)
                        .map(keep),
                Assets.over(hash -> blobs.containsKey(hash) ? blobs.get(hash) : art.blob(hash))
                        .with(art.entries(), List.of()));
        return new GameContent(
                pack,
                why,
                leftOut(project, pack, catalog, reach)
                        .filter(file -> !file.equals(settings.icon()))
                        .toList());
    }

    private static void explainTextures(Reach reach, Assets art, Map<AssetKey, List<String>> why) {
        reach.art().forEach((key, way) -> {
            if (key.usage() == Usage.MODEL) {
                art.model(key)
                        .orElseThrow()
                        .textureKeys()
                        .forEach(texture -> why.putIfAbsent(
                                texture,
                                texture.path().equals(key.path())
                                        ? way
                                        : Reach.then(way, key.path().text())));
            }
        });
    }

    private static Stream<String> leftOut(Project project, Pack pack, Catalog catalog, Reach reach) {
        Set<AssetPath> shipped =
                pack.assets().entries().keySet().stream().map(AssetKey::path).collect(Collectors.toSet());
        return Stream.of(
                        project.levelNames().stream()
                                .filter(name -> !pack.levels().containsKey(name))
                                .map(name -> "level " + name),
                        catalog.entries().stream()
                                .filter(type -> !type.assets().isEmpty() && !reach.hasType(type.name()))
                                .map(type -> "the art of type " + type.name()),
                        SourceTree.of(project).keysUnder(new AssetPath("assets")).stream()
                                .map(AssetKey::path)
                                .filter(path -> !shipped.contains(path))
                                .map(AssetPath::text))
                .flatMap(some -> some);
    }
}
