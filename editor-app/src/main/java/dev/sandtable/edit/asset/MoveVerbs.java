package dev.sandtable.edit.asset;

import dev.sandtable.api.Doc;
import dev.sandtable.asset.AssetKey;
import dev.sandtable.asset.AssetPath;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Lookup;
import dev.sandtable.history.Document;
import dev.sandtable.history.FileChange;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Value;
import dev.sandtable.links.Relocation;
import dev.sandtable.links.SettingsChange;
import dev.sandtable.links.Usages;
import dev.sandtable.project.FileNames;
import dev.sandtable.verb.Verb;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Renaming and moving assets without breaking what refers to them. The files change at once, and undo changes them back. */
public final class MoveVerbs {
    private MoveVerbs() {}

    @Verb(
            name = "asset.rename",
            label = "Rename",
            doc = "Renames a file or folder, and rewrites what refers to it. Answers its new path.")
    public record Rename(
            @Doc("A file or folder under assets.") String path,

            @Doc("Its new name; a file keeps its extension.")
            String name)
            implements Action {
        @Override
        public Object run(Desk desk) {
            FileNames.requireNew(name, List.of());
            Usages usages = desk.usages();
            AssetPath from = existing(usages, path);
            String extension = usages.files().contains(from)
                    ? from.fileName().substring(from.stem().length())
                    : "";
            if (!extension.isEmpty()
                    && !name.endsWith(extension)
                    && AssetKind.of(new AssetPath(name)) != AssetKind.OTHER) {
                throw new BadInput(
                        from,
                        "renaming a file cannot change its format",
                        "Keep " + extension + ", or leave the extension out");
            }
            var to = new AssetPath(from.folder() + "/" + (name.endsWith(extension) ? name : name + extension));
            move(desk, usages, "Rename " + from.fileName(), Map.of(from, to));
            return to.text();
        }
    }

    @Verb(
            name = "asset.move",
            label = "Move files",
            doc = "Moves files and folders into a folder, and rewrites what refers to them.")
    public record Move(
            @Doc("Files or folders under assets.") List<String> paths,
            @Doc("Under assets; it is made if need be.") String folder)
            implements Action {
        @Override
        public Object run(Desk desk) {
            AssetPath into = Lookup.assetFolder(folder);
            Usages usages = desk.usages();
            var asked = new LinkedHashMap<AssetPath, AssetPath>();
            for (String path : paths) {
                AssetPath from = existing(usages, path);
                if ((into + "/").startsWith(from + "/")) {
                    throw new BadInput(from, "a folder cannot go inside itself", "Choose another folder");
                }
                asked.put(from, new AssetPath(into + "/" + from.fileName()));
            }
            move(desk, usages, "Move to " + into, asked);
            return DONE;
        }
    }

    @Verb(
            name = "asset.mend",
            label = "Mend moved files",
            doc = "Leads each broken reference to the file that now has its content. Answers {old path: new path}.")
    public record Mend() implements Action {
        @Override
        public Object run(Desk desk) {
            Usages usages = desk.usages();
            if (!usages.found().isEmpty()) {
                desk.commit(label(), led(desk.document(), usages.found()), List.of(usages.mending()));
            }
            var answer = new LinkedHashMap<String, String>();
            usages.found().forEach((from, to) -> answer.put(from.text(), to.text()));
            return answer;
        }
    }

    @Verb(
            name = "asset.links",
            label = "List references",
            doc = "Answers {uses, usedBy, types}: the files that a file needs, and the files and types that need it.")
    public record ListLinks(@Doc("A file under assets.") String path) implements Action {
        @Override
        public Object run(Desk desk) {
            AssetPath file = Lookup.asset(desk.project(), path);
            Usages usages = desk.usages();
            return Fields.of(
                            "uses",
                            usages.uses(file).stream().map(AssetPath::text).toList())
                    .with(
                            "usedBy",
                            usages.usedBy(file).stream().map(AssetPath::text).toList())
                    .with(
                            "types",
                            desk.document().catalog().entries().stream()
                                    .filter(type -> type.assets().contains(file.text()))
                                    .map(TypeEntry::name)
                                    .toList());
        }
    }

    private static AssetPath existing(Usages usages, String path) {
        return AssetPath.parse(path)
                .filter(parsed -> parsed.text().startsWith("assets/")
                        && !usages.under(parsed).isEmpty())
                .orElseThrow(() -> new BadInput(
                        path, "there is no such file or folder under assets", "Take a path from asset.list"));
    }

    private static void move(Desk desk, Usages usages, String label, Map<AssetPath, AssetPath> asked) {
        var files = new LinkedHashMap<AssetPath, AssetPath>();
        asked.forEach((from, to) -> usages.under(from)
                .forEach(file -> files.put(
                        file,
                        new AssetPath(to + file.text().substring(from.text().length())))));
        Relocation relocation = usages.moving(files);
        Map<AssetPath, AssetPath> moves = relocation.moves();
        if (moves.isEmpty()) {
            return;
        }
        var changes = new ArrayList<FileChange>(List.of(relocation));
        for (AssetPath model : usages.unwritableUsers(moves)) {
            // Its settings name its textures instead. They are worked out now, as the move will leave them.
            Fields written = Relocation.led(SettingsChange.read(desk.project(), model), moves);
            Fields pinned = ImportVerbs.textureOverrides(
                    desk.art().cookModel(model),
                    key -> key.image() == AssetKey.WHOLE_FILE
                            ? Optional.of(moves.getOrDefault(key.path(), key.path()))
                            : Optional.empty());
            changes.add(new SettingsChange(moves.getOrDefault(model, model), written, written.patched(pinned)));
        }
        desk.commit(label, led(desk.document(), moves), changes);
    }

    private static Document led(Document document, Map<AssetPath, AssetPath> targets) {
        LevelSettings settings = document.level().settings();
        LevelSettings next = Schema.of(LevelSettings.class).bind(Relocation.led(Schema.full(settings), targets));
        Level level =
                next.equals(settings) ? document.level() : document.level().withSettings(next);
        UnaryOperator<Value> lead = value -> value instanceof Value.Literal(String text)
                ? AssetPath.parse(text)
                        .map(targets::get)
                        .<Value>map(path -> new Value.Literal(path.text()))
                        .orElse(value)
                : value;
        return document.withCatalog(Relocation.led(document.catalog(), targets))
                .withLevel(level.withMission(level.mission().mapValues(lead)));
    }
}
