package dev.sandtable.ui.toolpage;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Assets;
import dev.sandtable.cook.AssetFiles;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.terrain.Tip;
import dev.sandtable.project.Project;
import dev.sandtable.sculpt.BrushImage;
import dev.sandtable.sculpt.Falloff;
import dev.sandtable.sculpt.Landform;
import dev.sandtable.tool.SculptTool;
import dev.sandtable.ui.kit.TileGrid;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The sculpting brushes. */
final class SculptPage extends ToolPage {
    private static final int THUMBNAIL = 64;

    private final SculptTool tool = tools.sculpt;

    /** By the name that a tip gives them; the round brush's is empty. */
    private final Map<String, ObjectProperty<@Nullable Image>> builtIn = new LinkedHashMap<>();

    private Object wanted = "";

    SculptPage(Context context) {
        super(context);
        Node modes = modes(tool.mode, SculptPage::icon, SculptTool.Mode::hint);
        var brush = new BrushControls(property(tool.brush));
        Node height = options(tool.options, (_, field) -> field.equals("height"));
        Node spacing = options(tool.options, (_, field) -> field.equals("spacing"));
        Node step = options(tool.options, (_, field) -> field.equals("step"));
        Node falloff = options(tool.tip, (_, field) -> field.equals("falloff"));
        // One row above the images either way, so that they stay under the mouse as one is chosen.
        Node tip = options(tool.tip, (now, field) -> field.equals(now.image().isEmpty() ? "falloff" : "rotation"));
        Node tumble = options(tool.tip, (now, field) -> !now.image().isEmpty() && field.equals("tumble"));
        Node images = images();
        tool.mode.listen(mode -> getChildren()
                .setAll(
                        switch (mode) {
                            case RAISE, LOWER, SMOOTH, FLATTEN -> List.of(modes, brush, tip, images, tumble);
                            case HEIGHT -> List.of(modes, height, brush, tip, images, tumble);
                            case NOISE, ERODE -> List.of(modes, spacing, brush, tip, images, tumble);
                            case TERRACE -> List.of(modes, step, brush, tip, images, tumble);
                            case SLOPE -> List.of(modes, brush, falloff);
                        }));
        List.of(tool.mode, tool.tip).forEach(setting -> setting.listen(_ -> brush.disableHardness(tool.stamps())));
        tool.tip.listen(_ -> readPicture());
        session.art().subscribe(_ -> readPicture());
    }

    private static Ikon icon(SculptTool.Mode mode) {
        return switch (mode) {
            case RAISE -> MaterialDesignA.ARROW_UP_BOLD;
            case LOWER -> MaterialDesignA.ARROW_DOWN_BOLD;
            case SMOOTH -> MaterialDesignB.BLUR;
            case FLATTEN -> MaterialDesignA.ARROW_COLLAPSE_VERTICAL;
            case HEIGHT -> MaterialDesignA.ARROW_COLLAPSE_UP;
            case SLOPE -> MaterialDesignS.SLOPE_UPHILL;
            case NOISE -> MaterialDesignC.CHART_TIMELINE_VARIANT;
            case TERRACE -> MaterialDesignS.STAIRS;
            case ERODE -> MaterialDesignW.WEATHER_POURING;
        };
    }

    private TileGrid<String> images() {
        builtIn.put("", new SimpleObjectProperty<>());
        Arrays.stream(Landform.values()).forEach(form -> builtIn.put(form.word(), new SimpleObjectProperty<>()));
        builtIn.forEach((name, picture) -> {
            var _ = CompletableFuture.supplyAsync(() -> thumbnail(name))
                    .thenAcceptAsync(
                            pixels -> picture.set(Widgets.image(THUMBNAIL, THUMBNAIL, pixels)), Platform::runLater);
        });
        var grid = new TileGrid<String>(66, new Region(), this::describe, (_, _) -> {});
        grid.setId("brush-images");
        grid.setMinHeight(100);
        grid.setPrefHeight(100);
        tool.tip.listen(tip -> grid.chosenProperty().set(tip.image()));
        grid.chosenProperty().subscribe(name -> tool.tip.patch(Fields.of("image", name == null ? "" : name)));
        onCatalog(() ->
                grid.show(Stream.concat(builtIn.keySet().stream(), pictures()).toList()));
        return grid;
    }

    /** Those named as brushes come first. The textures of types are left out, as they are many and none is a brush. */
    private Stream<String> pictures() {
        Set<String> textures = session.document().catalog().entries().stream()
                .flatMap(type -> type.assets().stream())
                .collect(Collectors.toSet());
        return session.art().getValue().files().stream()
                .filter(Tip::canRead)
                .map(AssetPath::text)
                .filter(file -> !textures.contains(file))
                .sorted(Comparator.comparing(
                        file -> !file.toLowerCase(Locale.ROOT).contains("brush")));
    }

    private TileGrid.Tile describe(String name) {
        ObservableValue<@Nullable Image> drawn = builtIn.get(name);
        if (drawn != null) {
            String caption = name.isEmpty() ? "Round" : Widgets.capitalised(name);
            return new TileGrid.Tile(
                    caption,
                    name.isEmpty() ? "The plain brush" : "Click to stamp one, or drag for a row",
                    MaterialDesignT.TERRAIN,
                    drawn,
                    false);
        }
        return new TileGrid.Tile(
                name.substring(name.lastIndexOf('/') + 1, name.lastIndexOf('.')),
                name + ": white has the full effect",
                MaterialDesignI.IMAGE_OUTLINE,
                AssetPath.parse(name).map(thumbnails::of).orElse(Thumbnails.NONE),
                false);
    }

    private static int[] thumbnail(String name) {
        Optional<BrushImage> image = Landform.named(name).map(Landform::image);
        int stride = BrushImage.SIDE / THUMBNAIL;
        return IntStream.range(0, THUMBNAIL * THUMBNAIL)
                .map(i -> {
                    int column = i % THUMBNAIL;
                    int row = i / THUMBNAIL;
                    double weight = image.isPresent()
                            ? image.get().at(column * stride, row * stride)
                            : Falloff.SMOOTH.at(Math.max(
                                    0, 1 - Math.hypot(column * 2.0 / THUMBNAIL - 1, row * 2.0 / THUMBNAIL - 1)));
                    return 0xff000000 | 0x010101 * (int) (Math.sqrt(weight) * 255);
                })
                .toArray();
    }

    /** Reads the chosen file off this thread, and again when it has been saved. */
    private void readPicture() {
        Tip tip = tool.tip.get();
        Assets assets = session.art().getValue().assets();
        Object version = List.of(
                tip.image(),
                AssetPath.parse(tip.image()).flatMap(AssetFiles::keyOf).flatMap(assets::hash));
        if (version.equals(wanted)) {
            return;
        }
        wanted = version;
        tool.picture.set(Optional.empty());
        if (tip.namesFile()) {
            Project project = session.project();
            var _ = CompletableFuture.supplyAsync(() -> tip.read(project))
                    .whenCompleteAsync(
                            (image, failure) -> {
                                if (failure != null) {
                                    Session.report(Objects.requireNonNullElse(failure.getCause(), failure));
                                } else if (version.equals(wanted)) {
                                    tool.picture.set(Optional.of(new SculptTool.Picture(tip.image(), image)));
                                }
                            },
                            Platform::runLater);
        }
    }
}
