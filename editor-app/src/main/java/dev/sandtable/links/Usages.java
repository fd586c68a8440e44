package dev.sandtable.links;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.BadInput;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What refers to what, at one moment.
 *
 * @param files every file under {@code assets/}
 * @param links for each file that has any, the saved types' among them: what it refers to, whether that exists or not
 * @param found for each missing path that something refers to, where a file of its content is now
 */
public record Usages(
        SortedSet<AssetPath> files, Map<AssetPath, List<AssetPath>> links, Map<AssetPath, AssetPath> found) {
    public static final Usages NONE = new Usages(Collections.emptySortedSet(), Map.of(), Map.of());

    /** What a file needs, through its import settings and an OBJ's materials too. */
    public List<AssetPath> uses(AssetPath file) {
        return Stream.of(file, SettingsChange.fileFor(file))
                .flatMap(this::direct)
                .flatMap(used ->
                        used.extension().equals("mtl") ? Stream.concat(Stream.of(used), direct(used)) : Stream.of(used))
                .distinct()
                .sorted()
                .toList();
    }

    /** The assets that need a file. */
    public List<AssetPath> usedBy(AssetPath file) {
        return links.keySet().stream()
                .map(user -> user.extension().equals("toml")
                        ? new AssetPath(user.text().substring(0, user.text().length() - ".toml".length()))
                        : user)
                .filter(user -> files.contains(user) && uses(user).contains(file))
                .distinct()
                .sorted()
                .toList();
    }

    /** The file itself, or all that a folder holds. */
    public List<AssetPath> under(AssetPath path) {
        return files.stream()
                .filter(file -> file.equals(path) || file.text().startsWith(path + "/"))
                .toList();
    }

    private Stream<AssetPath> direct(AssetPath file) {
        return links.getOrDefault(file, List.of()).stream();
    }

    /** Moves files, each with its import settings and with the buffers and materials beside it that only it uses. */
    public Relocation moving(Map<AssetPath, AssetPath> asked) {
        var moves = new LinkedHashMap<>(asked);
        var userCounts = new HashMap<AssetPath, Integer>();
        links.values().forEach(targets -> targets.forEach(target -> userCounts.merge(target, 1, Integer::sum)));
        asked.forEach((from, to) -> {
            if (files.contains(SettingsChange.fileFor(from))) {
                moves.putIfAbsent(SettingsChange.fileFor(from), SettingsChange.fileFor(to));
            }
            direct(from)
                    .filter(part -> List.of("bin", "mtl").contains(part.extension())
                            && part.folder().equals(from.folder()))
                    .filter(part -> files.contains(part)
                            && userCounts.getOrDefault(part, 0) == 1
                            && !from.folder().equals(to.folder()))
                    .forEach(part -> moves.putIfAbsent(part, new AssetPath(to.folder() + "/" + part.fileName())));
        });
        moves.entrySet().removeIf(move -> move.getKey().equals(move.getValue()));
        if (Set.copyOf(moves.values()).size() < moves.size()) {
            throw new BadInput("", "two of those files have the same name", "Rename one first, or move their folders");
        }
        return new Relocation(moves, relinks(moves, moves.keySet()));
    }

    /** Leads each broken reference to where its file was found, and brings along import settings that were left behind. */
    public Relocation mending() {
        var settings = new LinkedHashMap<AssetPath, AssetPath>();
        found.forEach((from, to) -> {
            if (files.contains(SettingsChange.fileFor(from)) && !files.contains(SettingsChange.fileFor(to))) {
                settings.put(SettingsChange.fileFor(from), SettingsChange.fileFor(to));
            }
        });
        return new Relocation(settings, relinks(found, Set.of()));
    }

    /** The FBX and Blender files whose way to a texture a move would break. Their references cannot be rewritten. */
    public List<AssetPath> unwritableUsers(Map<AssetPath, AssetPath> moves) {
        return links.keySet().stream()
                .filter(user -> !Links.canHaveLinks(user))
                .filter(user -> direct(user)
                        .anyMatch(used -> !Links.relative(user, used)
                                .equals(Links.relative(
                                        moves.getOrDefault(user, user), moves.getOrDefault(used, used)))))
                .toList();
    }

    private Map<AssetPath, Map<AssetPath, AssetPath>> relinks(
            Map<AssetPath, AssetPath> targets, Set<AssetPath> moving) {
        var relinks = new TreeMap<AssetPath, Map<AssetPath, AssetPath>>();
        links.forEach((user, used) -> {
            Map<AssetPath, AssetPath> led = used.stream()
                    .filter(targets::containsKey)
                    .collect(Collectors.toMap(path -> path, path -> Objects.requireNonNull(targets.get(path))));
            if (Links.canHaveLinks(user) && (!led.isEmpty() || moving.contains(user))) {
                relinks.put(user, led);
            }
        });
        return relinks;
    }
}
