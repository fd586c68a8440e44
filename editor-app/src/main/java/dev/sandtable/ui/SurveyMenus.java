package dev.sandtable.ui;

import dev.sandtable.edit.window.CameraVerbs;
import dev.sandtable.survey.Chart;
import dev.sandtable.tool.Setting;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.toolpage.ChartKey;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The menu items that show the map as the game will see it. */
record SurveyMenus(Session session) {
    Menu overlays() {
        Setting<Chart> chosen = session.tools().survey.chart;
        ObservableValue<Boolean> editing = session.commanding().map(on -> !on);
        var menu = new Menu("Overlay", new FontIcon(MaterialDesignL.LAYERS_OUTLINE));
        for (Chart chart : Chart.values()) {
            menu.getItems()
                    .add(session.command(
                                    chart == Chart.NONE ? "No overlay" : Widgets.capitalised(chart.name()) + " overlay",
                                    ChartKey.icon(chart),
                                    "",
                                    CameraVerbs.Options.of("overlay", chart))
                            .when(editing)
                            .checkItem(session.lens().chart().map(chart::equals)));
        }
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Command.of(
                                        CameraVerbs.Options.class,
                                        "Next overlay",
                                        null,
                                        "O",
                                        () -> session.run(CameraVerbs.Options.of(
                                                "overlay", chosen.get().next())))
                                .when(editing)
                                .menuItem());
        return menu;
    }
}
