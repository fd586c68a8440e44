package dev.sandtable.ui.map;

import dev.sandtable.api.Doc;
import dev.sandtable.api.Range;
import dev.sandtable.area.Overview;
import dev.sandtable.area.Reframe;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.terrain.MapVerbs;
import dev.sandtable.history.Document;
import dev.sandtable.level.Area;
import dev.sandtable.level.Level;
import dev.sandtable.level.LevelSettings;
import dev.sandtable.level.Terrain;
import dev.sandtable.render.Picture;
import dev.sandtable.symmetry.Echo;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.form.OptionsForm;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.NumberField;
import dev.sandtable.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Resizes and shifts the map, or sets its playable bounds, and shows what that does. */
public final class ResizeDialog {
    record Frame(
            @Doc("Tiles a side.") @Range(min = Terrain.MIN_SIZE, max = Terrain.MAX_SIZE)
            int size,

            int east,
            int south) {}

    private static final List<Ikon> ARROWS = List.of(
            MaterialDesignA.ARROW_TOP_LEFT,
            MaterialDesignA.ARROW_UP,
            MaterialDesignA.ARROW_TOP_RIGHT,
            MaterialDesignA.ARROW_LEFT,
            MaterialDesignC.CIRCLE_MEDIUM,
            MaterialDesignA.ARROW_RIGHT,
            MaterialDesignA.ARROW_BOTTOM_LEFT,
            MaterialDesignA.ARROW_DOWN,
            MaterialDesignA.ARROW_BOTTOM_RIGHT);
    private static final int NEW_GROUND = 0xff8f9a86;
    private static final int OUTLINE = 0xffffffff;

    private ResizeDialog() {}

    public static void resize(MapWindow window) {
        Document document = window.session().document();
        Level level = document.level();
        var frame = new Setting<>(new Frame(level.size(), 0, 0));
        var anchor = new SimpleObjectProperty<>(Reframe.Anchor.CENTRE);
        Supplier<MapVerbs.Resize> verb = () -> new MapVerbs.Resize(
                frame.get().size(),
                anchor.get(),
                frame.get().east(),
                frame.get().south());
        var view = new PlanView();
        CompletableFuture<Picture> whole =
                CompletableFuture.supplyAsync(() -> Overview.of(level, document.catalog(), PlanView.SIDE));
        Runnable refresh = () -> {
            Reframe next = verb.get().frame(level);
            view.show(() -> new PlanView.Plan(
                    framed(whole.join(), level.size(), next), next.loss(level).words()));
        };
        frame.listen(_ -> refresh.run());
        anchor.subscribe((_, _) -> refresh.run());
        var rose = new GridPane(3, 3);
        Widgets.toggles(List.of(Reframe.Anchor.values()), anchor, part -> {
            var button = new ToggleButton("", new FontIcon(ARROWS.get(part.ordinal())));
            button.setId("anchor-" + Schema.plain(part));
            button.setAccessibleText(Schema.plain(part).toString());
            button.setPrefSize(40, 36);
            rose.add(button, part.ordinal() % 3, part.ordinal() / 3);
            return button;
        });
        Dialogs.form(
                window.owner(),
                "Resize or shift the map",
                view.beside(
                        new OptionsForm<>(frame, _ -> List.of(), (_, field) -> field.equals("size")),
                        Widgets.heading("Anchor"),
                        rose,
                        Widgets.heading("Shift"),
                        Dialogs.rows(
                                "East",
                                metres(frame, -Terrain.MAX_SIZE, Terrain.MAX_SIZE, "east"),
                                "South",
                                metres(frame, -Terrain.MAX_SIZE, Terrain.MAX_SIZE, "south")),
                        Widgets.note(
                                "The anchor is the part that stays in place. Negative shifts go west and north. Ground, entities, splines, cameras and the border all move along.")),
                view.problem(),
                new Dialogs.Choice("Resize", () -> window.change(verb.get())));
    }

    public static void bounds(MapWindow window) {
        Document document = window.session().document();
        Level level = document.level();
        var border = new Setting<>(level.settings().border());
        var view = new PlanView();
        Supplier<MapVerbs.Bound> verb = () -> {
            LevelSettings.Border now = border.get();
            return new MapVerbs.Bound(new Area(
                    now.west(),
                    now.north(),
                    Math.max(0, level.size() - now.west() - now.east()),
                    Math.max(0, level.size() - now.north() - now.south())));
        };
        border.listen(_ -> {
            MapVerbs.Bound wanted = verb.get();
            view.show(() -> {
                Level next = Echo.of(level, wanted.apply(document).level());
                return new PlanView.Plan(
                        Overview.of(next, document.catalog(), PlanView.SIDE),
                        "%d × %d of its %d × %d tiles are playable."
                                .formatted(
                                        next.playable().width(), next.playable().depth(), level.size(), level.size()));
            });
        });
        int widest = level.size() - 1;
        String[] sides = {"west", "north", "east", "south"};
        var rows = new ArrayList<Object>(List.of("All sides", metres(border, 0, widest, sides)));
        for (String side : sides) {
            rows.addAll(List.of(Widgets.capitalised(side), metres(border, 0, widest, side)));
        }
        Dialogs.form(
                window.owner(),
                "Playable bounds",
                view.beside(
                        Widgets.note(
                                "The width of the border of scenery, where no unit goes. You can also mark the playable area with the Area tool."),
                        Dialogs.rows(rows.toArray())),
                view.problem(),
                new Dialogs.Choice("Set", () -> window.session().run(verb.get())));
    }

    /** Sets some of a record's fields to one whole number, and is blank while they differ. */
    private static NumberField metres(Setting<? extends Record> setting, int min, int max, String... names) {
        var field = new NumberField(
                min,
                max,
                "m",
                typed -> setting.patch(Fields.of(
                        Arrays.stream(names).collect(Collectors.toMap(name -> name, _ -> Math.round(typed))))));
        setting.listen(now -> {
            List<String> values = Arrays.stream(names)
                    .map(name -> String.valueOf(Schema.full(now).get(name)))
                    .distinct()
                    .toList();
            field.show(values.size() == 1 ? values.getFirst() : "");
        });
        return field;
    }

    /** Both frames at once: what is cut off is red, and new ground is plain. */
    private static Picture framed(Picture whole, int before, Reframe frame) {
        int left = Math.min(0, frame.dx());
        int top = Math.min(0, frame.dz());
        double metres = Math.max(
                        Math.max(frame.size(), frame.dx() + before) - left,
                        Math.max(frame.size(), frame.dz() + before) - top)
                / (double) PlanView.SIDE;
        var pixels = new int[PlanView.SIDE * PlanView.SIDE];
        for (int i = 0; i < pixels.length; i++) {
            double x = left + (i % PlanView.SIDE + 0.5) * metres;
            double z = top + (Math.floorDiv(i, PlanView.SIDE) + 0.5) * metres;
            double inside = Math.min(Math.min(x, z), frame.size() - Math.max(x, z));
            int column = (int) Math.floor((x - frame.dx()) * whole.width() / before);
            int row = (int) Math.floor((z - frame.dz()) * whole.width() / before);
            if (inside >= 0 && inside < 1.5 * metres) {
                pixels[i] = OUTLINE;
            } else if (Math.min(column, row) >= 0 && Math.max(column, row) < whole.width()) {
                int old = whole.argb()[row * whole.width() + column];
                pixels[i] = inside >= 0 ? old : 0xff700000 + ((old >> 1) & 0x7f0000) + ((old >> 2) & 0x3f3f);
            } else if (inside >= 0) {
                pixels[i] = NEW_GROUND;
            }
        }
        return new Picture(PlanView.SIDE, PlanView.SIDE, pixels);
    }
}
