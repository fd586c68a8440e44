package dev.sandtable.ui.map;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.area.Overview;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.terrain.HeightmapVerbs;
import dev.sandtable.heightmap.Heightmap;
import dev.sandtable.heightmap.HeightmapFile;
import dev.sandtable.heightmap.RawLayout;
import dev.sandtable.level.Level;
import dev.sandtable.level.Symmetry;
import dev.sandtable.level.Terrain;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.form.OptionsForm;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows what a heightmap would make of a level, and imports it. */
public final class HeightmapDialog {
    record Options(
            @Doc("Tiles a side.") @Range(min = Terrain.MIN_SIZE, max = Terrain.MAX_SIZE) @Default("256")
            int size,

            @Doc("What becomes of a picture that is not square.") @Default("crop")
            Heightmap.Fit fit,

            @Doc("Takes each sample as it is, as for a heightmap that Sandtable exported.") @Default("false")
            boolean exactHeights,

            @Doc("The height of its lowest point.") @Range(min = -128, max = 128, unit = "m") @Default("0")
            double lowest,

            @Doc("The height of its highest point.") @Range(min = -128, max = 128, unit = "m") @Default("30")
            double highest,

            @Doc("Replaces the paint rules with some that suit it: rock on slopes, and snow on peaks.") @Default("true")
            boolean paintByRules) {
        Heightmap.@Nullable Span span() {
            return exactHeights ? null : new Heightmap.Span(lowest, highest);
        }
    }

    record Raw(
            @Doc("Auto reads .r16 as little-endian, and .raw in the order that is smoother.") @Default("auto")
            RawLayout.Order byteOrder,

            @Doc("Samples in a row; 0 if it is square.") @Range(min = 0, max = 16_385) @Default("0")
            int width,

            @Doc("One byte a sample. A square file needs no telling.") @Default("false")
            boolean eightBit) {
        RawLayout layout() {
            return new RawLayout(byteOrder, width == 0 ? null : width, eightBit ? 8 : null);
        }
    }

    private record Read(RawLayout layout, Heightmap picture) {}

    private final MapWindow window;
    private final Path file;
    private final Level open;
    private final Setting<Options> options = Setting.of(Options.class);
    private final Setting<Raw> raw = Setting.of(Raw.class);
    private final PlanView view = new PlanView();
    private final Destination destination;
    private final StringProperty waiting = new SimpleStringProperty("Reading the file…");
    private volatile @Nullable Read read;

    /** The range follows the level's size until the designer sets one. */
    private Heightmap.@Nullable Span suggested;

    private HeightmapDialog(MapWindow window, Path file) {
        this.window = window;
        this.file = file;
        open = window.session().document().level();
        String name = String.valueOf(file.getFileName());
        destination = new Destination(window, name.replaceFirst("\\.[^.]*$", ""), true);
    }

    public static void show(MapWindow window, Path file) {
        new HeightmapDialog(window, file).show();
    }

    private void show() {

        Node rawForm = HeightmapFile.isRaw(file)
                ? new VBox(6, Widgets.heading("RAW file"), new OptionsForm<>(raw, _ -> List.of(), (_, _) -> true))
                : new VBox();
        Node form = new OptionsForm<>(options, _ -> List.of(), (now, field) -> switch (field) {
            case "size" -> false;
            case "fit" ->
                read instanceof Read known
                        && known.picture().width() != known.picture().depth();
            case "lowest", "highest" -> !now.exactHeights();
            default -> true;
        });
        Node size = new OptionsForm<>(options, _ -> List.of(), (_, field) -> field.equals("size"));
        size.disableProperty().bind(destination.fresh().map(on -> !on));
        raw.listen(_ -> refresh());
        options.listen(_ -> refresh());
        destination.fresh().subscribe((_, fresh) -> {
            options.patch(
                    Fields.of("paintByRules", fresh || open.terrain().rules().isEmpty()));
            refresh();
        });
        Dialogs.form(
                window.owner(),
                "Import " + file.getFileName(),
                view.beside(destination, size, Widgets.heading("Heights"), form, rawForm),
                destination.problemOr(
                        view.problem().flatMap(problem -> waiting.map(other -> problem.isEmpty() ? other : problem))),
                new Dialogs.Choice("Import", this::confirm));
    }

    private int size() {
        return destination.fresh().getValue() ? options.get().size() : open.size();
    }

    private void refresh() {
        Options now = options.get();
        if (read instanceof Read known && suggested != null && suggested.equals(now.span())) {
            suggested = known.picture().naturalSpan(size());
            options.patch(Fields.of("lowest", suggested.low()).with("highest", suggested.high()));
        }
        Options wanted = options.get();
        RawLayout layout = raw.get().layout();
        int size = size();
        Symmetry symmetry =
                destination.fresh().getValue() ? Symmetry.NONE : open.settings().symmetry();
        view.show(() -> plan(picture(layout), wanted, size, symmetry));
    }

    private Heightmap picture(RawLayout layout) {
        if (read instanceof Read known && known.layout().equals(layout)) {
            return known.picture();
        }
        boolean first = read == null;
        Heightmap picture = HeightmapFile.read(file, layout);
        read = new Read(layout, picture);
        Platform.runLater(() -> {
            waiting.set("");
            suggested = picture.naturalSpan(size());
            Fields defaults = Fields.of("lowest", suggested.low())
                    .with("highest", suggested.high())
                    .with("size", picture.fittingSize());
            options.patch(
                    first
                            ? defaults.with(
                                    "exactHeights",
                                    picture.bits() == 16
                                            && picture.width() == open.size() + 1
                                            && picture.depth() == picture.width())
                            : defaults);
        });
        return picture;
    }

    /** A large level is drawn as a scale model, which has the same slopes. */
    private static PlanView.Plan plan(Heightmap picture, Options options, int size, Symmetry symmetry) {
        Heightmap.Span span = Objects.requireNonNullElse(options.span(), picture.exactSpan());
        int modelSize = Math.min(size, PlanView.SIDE);
        var scaled = new Heightmap.Span(span.low() * modelSize / size, span.high() * modelSize / size);
        Level model = Level.flat(modelSize, "");
        Level laid = HeightmapVerbs.lay(
                model.withSettings(model.settings().with("symmetry", symmetry)), picture, options.fit(), scaled);
        return new PlanView.Plan(
                Overview.relief(
                        laid,
                        Math.min(scaled.low(), scaled.high()),
                        Math.max(scaled.low(), scaled.high()),
                        PlanView.SIDE),
                "The file has %d × %d samples of %d bits.%nIt covers %d × %d tiles, from %d to %d m high."
                        .formatted(
                                picture.width(),
                                picture.depth(),
                                picture.bits(),
                                size,
                                size,
                                Math.round(span.low()),
                                Math.round(span.high())));
    }

    private void confirm() {
        Options now = options.get();
        RawLayout layout = raw.get().layout();
        destination.run(
                new HeightmapVerbs.Import(
                        file.toString(),
                        now.exactHeights() ? null : now.lowest(),
                        now.exactHeights() ? null : now.highest(),
                        now.fit(),
                        layout.order(),
                        layout.width(),
                        layout.bits(),
                        now.paintByRules()),
                now.size());
    }
}
