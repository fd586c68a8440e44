package dev.sandtable.ui;

import dev.sandtable.edit.terrain.MapVerbs;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.map.GenerateDialog;
import dev.sandtable.ui.map.MapWindow;
import dev.sandtable.ui.map.ResizeDialog;
import dev.sandtable.ui.model.Clipboard;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The menu items that copy, paste, resize and generate. */
record AreaMenus(MapWindow window) {
    List<MenuItem> edit() {
        var clipboard = new Clipboard(window.session());
        return List.of(
                clipboard.cut().menuItem(),
                clipboard.copy().menuItem(),
                clipboard.paste().menuItem(),
                clipboard.flipAcross().menuItem(),
                clipboard.flipAlong().menuItem(),
                new SeparatorMenuItem());
    }

    List<MenuItem> level() {
        var clipboard = new Clipboard(window.session());
        return List.of(
                new SeparatorMenuItem(),
                item(
                        MapVerbs.Generate.class,
                        "Generate a map…",
                        MaterialDesignD.DICE_MULTIPLE_OUTLINE,
                        GenerateDialog::show),
                item(MapVerbs.Resize.class, "Resize or shift…", MaterialDesignR.RESIZE, ResizeDialog::resize),
                clipboard.crop().menuItem(),
                item(MapVerbs.Bound.class, "Playable bounds…", MaterialDesignB.BORDER_OUTSIDE, ResizeDialog::bounds));
    }

    private MenuItem item(Class<? extends Record> verb, String label, Ikon icon, Consumer<MapWindow> dialog) {
        return Command.of(verb, label, icon, "", () -> dialog.accept(window))
                .when(window.session().commanding().map(on -> !on))
                .menuItem();
    }
}
