package dev.sandtable.ui.toolpage;

import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import dev.sandtable.ui.model.Thumbnails;
import dev.sandtable.ui.model.ToolKind;
import dev.sandtable.ui.model.Viewpoint;
import dev.sandtable.ui.panel.Drops;
import dev.sandtable.ui.panel.Legend;
import java.util.EnumMap;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Shows the page of the tool in hand. */
public final class ToolPanel extends VBox {
    /** {@code arranging} are the commands that act on the selection. */
    public ToolPanel(Session session, Thumbnails thumbnails, Drops drops, Viewpoint viewport, List<Command> arranging) {
        setId("tool-panel");
        setMinWidth(220);
        Label title = Widgets.label("", "panel-title");
        var pages = new EnumMap<ToolKind, Node>(ToolKind.class);
        var context = new ToolPage.Context(session, thumbnails, drops, viewport, arranging);
        Function<ToolKind, Node> page = wanted -> pages.computeIfAbsent(
                wanted, kind -> ToolPage.of(session.tools().tool(kind), context));
        // A page also keeps its tool's settings in step with the types, so those that do not show are made too.
        for (ToolKind kind : ToolKind.values()) {
            session.chores().add(() -> {
                var _ = page.apply(kind);
            });
        }
        Node playing = Widgets.styled(
                new VBox(Legend.playing(), Widgets.heading("Camera"), Legend.camera(false)), "tool-page");
        var scroll = new ScrollPane();
        scroll.setFitToWidth(true);
        scroll.setFitToHeight(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(title, scroll);
        Runnable turn = () -> {
            ToolKind kind = session.tools().kind.get();
            title.setText(session.commanding().getValue() ? "Playing" : kind.label());
            scroll.setContent(session.commanding().getValue() ? playing : page.apply(kind));
        };
        session.tools().kind.subscribe(_ -> turn.run());
        session.commanding().subscribe((_, _) -> turn.run());
    }
}
