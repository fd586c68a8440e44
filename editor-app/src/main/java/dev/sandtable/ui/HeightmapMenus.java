package dev.sandtable.ui;

import dev.sandtable.edit.terrain.HeightmapVerbs;
import dev.sandtable.heightmap.HeightmapFile;
import dev.sandtable.heightmap.RawLayout;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.map.HeightmapDialog;
import dev.sandtable.ui.map.MapWindow;
import dev.sandtable.ui.model.Session;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** The menu items that bring heightmaps in and out. */
record HeightmapMenus(MapWindow window) {
    List<MenuItem> level() {
        return List.of(
                new SeparatorMenuItem(),
                Command.of(
                                HeightmapVerbs.Import.class,
                                "Import heightmap…",
                                MaterialDesignI.IMAGE_FILTER_HDR,
                                "",
                                this::bringIn)
                        .when(window.session().commanding().map(on -> !on))
                        .menuItem(),
                Command.of(HeightmapVerbs.Export.class, "Export heightmap…", null, "", this::export)
                        .menuItem());
    }

    private void bringIn() {
        var chooser = new FileChooser();
        chooser.setTitle("Import a heightmap");
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        "Heightmaps",
                        HeightmapFile.EXTENSIONS.stream()
                                .flatMap(extension ->
                                        Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                                .toList()));
        if (Desktops.toOpen(chooser, window.owner()) instanceof File file) {
            HeightmapDialog.show(window, file.toPath());
        }
    }

    private void export() {
        Session session = window.session();
        var chooser = new FileChooser();
        chooser.setTitle("Export the heightmap");
        chooser.setInitialFileName(session.state().getValue().levelName() + ".png");
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("16-bit PNG", "*.png"),
                        new FileChooser.ExtensionFilter("16-bit RAW, little-endian", "*.r16", "*.raw"));
        if (Desktops.toSave(chooser, window.owner()) instanceof File file) {
            session.run(
                    new HeightmapVerbs.Export(file.toString(), RawLayout.Order.AUTO),
                    _ -> session.announce("Saved " + file + "."));
        }
    }
}
