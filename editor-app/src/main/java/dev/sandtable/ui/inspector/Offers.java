package dev.sandtable.ui.inspector;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Clip;
import dev.sandtable.asset.Material;
import dev.sandtable.asset.Model;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.core.schema.Names;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.history.Document;
import dev.sandtable.level.Entity;
import dev.sandtable.level.Player;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.model.Session;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a field that names something offers to choose from. */
final class Offers {
    private static final FormModel.Option NONE = new FormModel.Option("", "None");

    private final Session session;
    private final Map<AssetKind, List<FormModel.Option>> filesByKind = new EnumMap<>(AssetKind.class);
    private List<AssetPath> listed = List.of();

    Offers(Session session) {
        this.session = session;
    }

    List<FormModel.Option> options(Names.Subject subject, String modelPath) {
        Document document = session.document();
        Supplier<Stream<Model>> model = () -> AssetPath.parse(modelPath).flatMap(session::model).stream();
        return switch (subject) {
            case MODEL -> files(AssetKind.MODEL);
            case TEXTURE -> files(AssetKind.TEXTURE);
            case CLIP ->
                orNone(model.get().flatMap(found -> found.clips().stream()).map(Clip::name));
            case MATERIAL ->
                orNone(model.get().flatMap(found -> found.materials().stream()).map(Material::name));
            case NODE ->
                plain(model.get()
                        .flatMap(found -> found.parts().stream()
                                .map(part -> found.nodes().get(part.node()).name())));
            case JOINT ->
                orNone(model.get().flatMap(found -> found.nodes().stream()).map(Model.Node::name));
            case SURFACE_SHADER ->
                files(AssetKind.SHADER).stream()
                        .filter(file ->
                                file.equals(NONE) || file.value().toString().endsWith(".surface"))
                        .toList();
            case PLACEABLE_TYPE ->
                plain(Stream.concat(document.catalog().names(Kind::placeable).stream(), Stream.of(Entity.START)));
            case PARENT -> orNone(document.catalog().all().keySet().stream());
            case WEAPON_TYPE -> orNone(document.catalog().names(Kind.WEAPON::equals).stream());
            case GROUND_TYPE -> plain(session.document().catalog().names(Kind.GROUND::equals).stream());
            case EFFECT_TYPE -> orNone(document.catalog().names(Kind.EFFECT::equals).stream());
            case SOUND -> files(AssetKind.SOUND);
            case SOUND_TYPE -> orNone(document.catalog().names(Kind.SOUND::equals).stream());
            case LEVEL -> plain(session.state().getValue().levelNames().stream());
            case PLAYER ->
                IntStream.rangeClosed(0, Player.HOSTILE)
                        .mapToObj(number -> new FormModel.Option(
                                number,
                                (number == 0 || number == Player.HOSTILE ? "" : number + "  ")
                                        + document.level().player(number).name()))
                        .toList();
        };
    }

    List<FormModel.Option> parents(String name) {
        Catalog catalog = session.document().catalog();
        return orNone(catalog.entry(name).stream()
                .flatMap(heir -> catalog.all().values().stream()
                        .filter(type -> !type.name().equals(name)
                                && (type.kind() == heir.kind()
                                        || type.isTemplate()
                                        || type.name().equals(heir.parent())))
                        .map(TypeEntry::name)));
    }

    /** Kept while the project's files stay the same, since a form asks at every refresh. */
    private List<FormModel.Option> files(AssetKind kind) {
        if (!session.art().getValue().files().equals(listed)) {
            listed = session.art().getValue().files();
            filesByKind.clear();
        }
        return filesByKind.computeIfAbsent(kind, this::listFiles);
    }

    private List<FormModel.Option> listFiles(AssetKind kind) {
        return Stream.concat(
                        Stream.of(NONE),
                        session.art().getValue().files().stream()
                                .filter(path -> AssetKind.of(path) == kind)
                                .map(path ->
                                        new FormModel.Option(path.text(), path.fileName() + "  ·  " + path.folder())))
                .toList();
    }

    private static List<FormModel.Option> plain(Stream<String> names) {
        return names.filter(name -> !name.isEmpty())
                .distinct()
                .map(name -> new FormModel.Option(name, name))
                .toList();
    }

    static List<FormModel.Option> orNone(Stream<String> names) {
        return Stream.concat(Stream.of(NONE), plain(names).stream()).toList();
    }
}
