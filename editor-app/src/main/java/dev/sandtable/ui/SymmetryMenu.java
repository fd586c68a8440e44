package dev.sandtable.ui;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import dev.sandtable.edit.terrain.SymmetryVerbs;
import dev.sandtable.level.Symmetry;
import dev.sandtable.symmetry.Compass;
import dev.sandtable.ui.kit.Captions;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Chooses the level's symmetry, and repairs a map that lacks it. */
record SymmetryMenu(Window owner, Session session) {
    Menu menu() {
        var menu = new Menu("Symmetry", new FontIcon(MaterialDesignF.FLIP_HORIZONTAL));
        menu.getItems().setAll(items());
        return menu;
    }

    /** Names the symmetry in force, since it changes what every tool does. */
    MenuButton button() {
        MenuButton button = Widgets.styled(new MenuButton(), "quiet");
        button.setId("symmetry");
        Keyboard.tabOnly(button);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setTooltip(Widgets.tip("Symmetry: every edit is repeated in the matching parts of the map."));
        button.getItems().setAll(items());
        button.disableProperty().bind(session.commanding());
        session.state().subscribe(_ -> {
            if (!Captions.of(mode()).equals(button.getText())) {
                button.setText(Captions.of(mode()));
                button.setGraphic(new FontIcon(icon(mode())));
            }
        });
        return button;
    }

    private List<MenuItem> items() {
        ObservableValue<Symmetry> chosen = session.state().map(_ -> mode());
        var items = new ArrayList<MenuItem>();
        for (Symmetry mode : Symmetry.values()) {
            items.add(Command.of(SymmetryVerbs.Choose.class, Captions.of(mode), icon(mode), "", () -> choose(mode))
                    .checkItem(chosen.map(mode::equals)));
        }
        items.add(new SeparatorMenuItem());
        items.add(Command.of(
                        SymmetryVerbs.Symmetrise.class,
                        "Make symmetric…",
                        null,
                        "",
                        () -> repair("Make the map symmetric"))
                .when(chosen.map(mode -> mode != Symmetry.NONE))
                .menuItem());
        return items;
    }

    private Symmetry mode() {
        return session.document().level().settings().symmetry();
    }

    private void choose(Symmetry mode) {
        session.run(new SymmetryVerbs.Choose(mode), answer -> {
            if (Boolean.FALSE.equals(((Fields) answer).get("symmetric"))) {
                repair("This map is not symmetric yet");
            }
        });
    }

    private void repair(String title) {
        List<Compass> parts = Compass.partsOf(mode());
        var keep = new SimpleObjectProperty<>(parts.getFirst());
        var rose = new GridPane(4, 4);
        rose.setAlignment(Pos.CENTER);
        Widgets.toggles(parts, keep, part -> {
            String name = Schema.plain(part).toString();
            var button = new ToggleButton(Widgets.capitalised(name));
            button.setPrefWidth(96);
            rose.add(
                    button,
                    name.endsWith("west") ? 0 : name.endsWith("east") ? 2 : 1,
                    name.startsWith("north") ? 0 : name.startsWith("south") ? 2 : 1);
            return button;
        });
        Dialog<ButtonType> dialog = Dialogs.frame(
                owner,
                title,
                new VBox(
                        12,
                        Widgets.note(
                                "Choose the part to keep. It is copied over the others, as the viewport now shows."),
                        rose));
        Dialogs.add(dialog, new ButtonType("Make symmetric", ButtonBar.ButtonData.OK_DONE));
        Dialogs.add(dialog, new ButtonType("Leave it as it is", ButtonBar.ButtonData.CANCEL_CLOSE));
        keep.subscribe(part -> session.workspace().preview(new SymmetryVerbs.Symmetrise(part)));
        dialog.setOnHidden(_ -> {
            if (dialog.getResult() != null && dialog.getResult().getButtonData().isDefaultButton()) {
                session.run(new SymmetryVerbs.Symmetrise(keep.get()));
            } else {
                session.workspace().discardPreview();
            }
        });
        dialog.show();
        dialog.setY(owner.getY() + owner.getHeight() - dialog.getHeight() - 8); // Clear of the preview.
    }

    private static Ikon icon(Symmetry mode) {
        return switch (mode) {
            case NONE -> MaterialDesignS.SQUARE_OUTLINE;
            case MIRROR_X -> MaterialDesignR.REFLECT_HORIZONTAL;
            case MIRROR_Z -> MaterialDesignR.REFLECT_VERTICAL;
            case MIRROR_DIAGONAL -> MaterialDesignA.ARROW_TOP_RIGHT_BOTTOM_LEFT;
            case MIRROR_ANTIDIAGONAL -> MaterialDesignA.ARROW_TOP_LEFT_BOTTOM_RIGHT;
            case MIRROR_BOTH -> MaterialDesignV.VIEW_GRID_OUTLINE;
            case ROTATE_2 -> MaterialDesignS.SYNC;
            case ROTATE_4 -> MaterialDesignP.PINWHEEL_OUTLINE;
        };
    }
}
