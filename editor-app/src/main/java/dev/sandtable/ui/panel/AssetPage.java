package dev.sandtable.ui.panel;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.asset.Bounds;
import dev.sandtable.asset.Model;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.edit.AssetKind;
import dev.sandtable.edit.Finding;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Subject;
import dev.sandtable.ui.model.Thumbnails;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** What the inspector says of one file in the project. */
record AssetPage(Session session, Thumbnails thumbnails, AssetPath path) {
    /** Changes when the page would. */
    Object key() {
        return List.of(
                path,
                faults(),
                users(),
                AssetKind.keyOf(path, session.art().getValue().assets())
                        .flatMap(session.art().getValue().assets()::hash));
    }

    List<Node> content() {
        var picture = new ImageView();
        picture.imageProperty().bind(thumbnails.of(path));
        picture.setFitWidth(128);
        picture.setFitHeight(128);
        picture.setPreserveRatio(true);
        var nodes = new ArrayList<Node>();
        faults().forEach(fault ->
                nodes.add(Widgets.styled(Widgets.note(fault.problem().toString()), "complaint")));
        Assets assets = session.art().getValue().assets();
        switch (AssetKind.of(path)) {
            case MODEL ->
                session.model(path)
                        .ifPresent(model -> nodes.addAll(List.of(
                                new StackPane(picture),
                                facts(model),
                                Widgets.note("Drag it into the viewport to place it."))));
            case TEXTURE ->
                AssetKind.keyOf(path, assets)
                        .flatMap(assets::texture)
                        .ifPresent(texture -> nodes.addAll(List.of(
                                new StackPane(picture),
                                Dialogs.rows(
                                        "Size", Widgets.label(texture.width() + " × " + texture.height()),
                                        "Format", Widgets.label(texture.format().toString()),
                                        "Mip levels",
                                                Widgets.label(Integer.toString(
                                                        texture.mips().size()))),
                                Widgets.button(
                                        "Make a ground type",
                                        MaterialDesignT.TEXTURE_BOX,
                                        () -> session.makeGround(List.of(path))))));
            default -> {}
        }
        if (!users().isEmpty()) {
            nodes.add(Widgets.heading("Used by"));
            users().forEach(type -> nodes.add(Widgets.styled(
                    Widgets.button(
                            type.title(),
                            Icons.of(type.kind()),
                            () -> session.subject().setValue(new Subject.Type(type.name()))),
                    "quiet")));
        }
        return nodes;
    }

    private static Node facts(Model model) {
        Bounds bounds = model.bounds();
        return Dialogs.rows(
                "Size",
                        Widgets.label(String.format(
                                Locale.ROOT,
                                "%.2f × %.2f × %.2f m",
                                bounds.maxX() - bounds.minX(),
                                bounds.maxY() - bounds.minY(),
                                bounds.maxZ() - bounds.minZ())),
                "Mesh", Widgets.label(Numbers.count(model.sourceTriangles(), "triangle")),
                "Surface", Widgets.label(Numbers.count(model.materials().size(), "material")),
                "Animation", Widgets.label(Numbers.count(model.clips().size(), "clip")));
    }

    private List<Finding> faults() {
        return session.findings().getValue().stream()
                .filter(finding -> finding.problem().file().equals(path.text()))
                .toList();
    }

    private List<TypeEntry> users() {
        return session.document().catalog().entries().stream()
                .filter(type -> type.assets().contains(path.text()))
                .toList();
    }
}
