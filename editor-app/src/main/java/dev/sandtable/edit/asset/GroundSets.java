package dev.sandtable.edit.asset;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.AssetKind;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Pairs textures into ground types by their names: "moss_albedo" with "moss_normal" and "moss_height", and the usual other spellings. */
final class GroundSets {
    private static final Pattern ALBEDO = role("albedo|alb|base[-_ ]?colou?r|colou?r|col|diffuse|diff");
    private static final Pattern NORMAL = role("normal[-_ ]?gl|normal|nor[-_ ]gl|norm|nrm");
    private static final Pattern HEIGHT = role("height|disp(?:lacement)?");
    private static final Pattern OTHER = role(
            "rough(?:ness)?|height|disp(?:lacement)?|ao|ambientocclusion|metal(?:lic|ness)?|normal[-_ ]?dx|arm|orm");

    private GroundSets() {}

    private static Pattern role(String words) {
        return Pattern.compile("(?i)(.+?)[-_ .](?:" + words + ")(?:[-_ ]\\d+k?)?");
    }

    /**
     * The fields of a ground type for each set among {@code chosen}, by its name. The rest of a set is looked for
     * beside it in {@code project}. A texture whose name gives no role is an albedo.
     */
    static Map<String, Fields> of(List<AssetPath> chosen, Collection<AssetPath> project) {
        var sets = new LinkedHashMap<String, Fields>();
        for (AssetPath texture : chosen) {
            if (AssetKind.of(texture) != AssetKind.TEXTURE
                    || OTHER.matcher(texture.stem()).matches()) {
                continue;
            }
            Optional<String> asNormal = name(texture, NORMAL);
            String name = asNormal.or(() -> name(texture, ALBEDO)).orElse(texture.stem());
            List<AssetPath> beside = Stream.concat(chosen.stream(), project.stream())
                    .filter(path -> path.folder().equals(texture.folder()) && AssetKind.of(path) == AssetKind.TEXTURE)
                    .toList();
            Optional<AssetPath> albedo = asNormal.isEmpty() ? Optional.of(texture) : find(beside, name, ALBEDO);
            albedo.ifPresent(found -> sets.putIfAbsent(
                    name(found, ALBEDO).orElse(name),
                    Fields.of("albedo", found.text())
                            .with(
                                    "normal",
                                    find(beside, name, NORMAL)
                                            .map(AssetPath::text)
                                            .orElse(null))
                            .with(
                                    "height",
                                    find(beside, name, HEIGHT)
                                            .map(AssetPath::text)
                                            .orElse(null))));
        }
        return sets;
    }

    private static Optional<AssetPath> find(List<AssetPath> textures, String name, Pattern role) {
        return textures.stream()
                .filter(path -> name(path, role).filter(name::equalsIgnoreCase).isPresent())
                .findFirst();
    }

    private static Optional<String> name(AssetPath path, Pattern role) {
        Matcher matcher = role.matcher(path.stem());
        return matcher.matches() ? Optional.of(matcher.group(1)) : Optional.empty();
    }
}
