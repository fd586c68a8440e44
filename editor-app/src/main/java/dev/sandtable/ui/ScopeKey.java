package dev.sandtable.ui;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.edit.Reruns;
import dev.sandtable.edit.window.ScopeVerbs;
import dev.sandtable.match.MatchRunner;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Scope;
import dev.sandtable.ui.model.ScopeMarks;
import dev.sandtable.ui.model.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;

/** Says what the marks over a match mean, or why an overlay that is on shows nothing. */
final class ScopeKey extends VBox {
    private record Entry(String symbol, int colour, String text) {}

    private final Session session;
    private List<Entry> shown = List.of();

    ScopeKey(Session session) {
        super(2);
        this.session = session;
        setId("scope-key");
        getStyleClass().add("scope-card");
        setMinSize(0, USE_PREF_SIZE);
        setVisible(false);
        managedProperty().bind(visibleProperty());
        Scope scope = session.scope();
        Stream.of(scope.options(), scope.reading(), session.state(), session.match())
                .forEach(source -> source.subscribe((_, _) -> update()));
    }

    private void update() {
        List<Entry> next =
                session.match().getValue() instanceof MatchRunner.Status status ? entries(status.tick()) : List.of();
        if (!next.equals(shown)) {
            shown = next;
            setVisible(!next.isEmpty());
            getChildren().setAll(next.stream().map(ScopeKey::row).toList());
        }
    }

    private List<Entry> entries(int tick) {
        ScopeVerbs.Options options = session.scope().options().getValue();
        Scope.Reading reading = session.scope().reading().getValue();
        var entries = new ArrayList<Entry>();
        if (options.showsGhosts()
                && session.state().getValue().reruns().last().orElse(null) instanceof Reruns.Done done) {
            if (tick > done.ghosts().length()) {
                entries.add(new Entry("●", ScopeMarks.GRAVE, "No ghosts: the old run ended before this"));
            } else {
                entries.add(new Entry("●", 0xcfe8ff, "Stood there in the old run"));
                entries.add(new Entry("✕", ScopeMarks.SPARED, "Died there then, and lives now"));
                entries.add(new Entry("×", ScopeMarks.GRAVE, "Died there then"));
            }
        }
        if (options.showsFlow()) {
            entries.add(new Entry(
                    "→",
                    ScopeMarks.FLOW,
                    reading.flow().isEmpty()
                            ? "No flow field: select a large group on its way"
                            : "The flow field of the selected units"));
        }
        if (options.showsSight()) {
            entries.add(new Entry(
                    "■",
                    ScopeMarks.SIGHT,
                    options.sightPlayer() != 0
                            ? "Seen by "
                                    + session.document()
                                            .level()
                                            .player(options.sightPlayer())
                                            .name() + " and allies"
                            : reading.selected() == 0
                                    ? "Select a unit to show its sight"
                                    : "Seen by the selected units"));
        }
        return entries;
    }

    /** The symbol lies on a dark square, which suits either theme. */
    private static Label row(Entry entry) {
        var symbol = new Text(entry.symbol);
        symbol.setBoundsType(TextBoundsType.VISUAL);
        symbol.setStyle("-fx-font-size: 12px; -fx-fill: " + Widgets.hex(Widgets.color(new Colour(entry.colour))));
        Label label = Widgets.label(entry.text, "caption");
        label.setWrapText(true);
        label.setGraphic(new StackPane(new Rectangle(14, 14, Color.gray(0.12)), symbol));
        return label;
    }
}
