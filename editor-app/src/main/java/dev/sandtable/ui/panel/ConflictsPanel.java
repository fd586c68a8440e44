package dev.sandtable.ui.panel;

import dev.sandtable.core.schema.Colour;
import dev.sandtable.edit.State;
import dev.sandtable.edit.check.ConflictVerbs;
import dev.sandtable.edit.check.Finding;
import dev.sandtable.level.Area;
import dev.sandtable.level.Conflict;
import dev.sandtable.merge.Account;
import dev.sandtable.ui.kit.Command;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Conflicts;
import dev.sandtable.ui.model.Session;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Lists what a merge left to be decided. A click goes there; each side can be previewed, and then chosen. */
public final class ConflictsPanel extends BorderPane {
    private enum Showing {
        LEVEL("As it is", null),
        MINE("Mine", Conflict.Side.MINE),
        THEIRS("Theirs", Conflict.Side.THEIRS);

        final String label;
        final Conflict.@Nullable Side side;

        Showing(String label, Conflict.@Nullable Side side) {
            this.label = label;
            this.side = side;
        }
    }

    private final Session session;
    private final Consumer<Area> frame;
    private final ListView<Account> list = Keyboard.named(new ListView<>(), "Conflicts");
    private final ObjectProperty<Showing> showing = new SimpleObjectProperty<>(Showing.LEVEL);

    public ConflictsPanel(Session session, Consumer<Area> frame) {
        this.session = session;
        this.frame = frame;
        list.setId("conflicts");
        list.setPlaceholder(Widgets.empty(
                MaterialDesignC.CHECK_CIRCLE_OUTLINE,
                "No conflicts. To finish a merge, save the level and commit it."));
        list.getStyleClass().add("wrapping");
        list.setCellFactory(Widgets.cells((cell, account) -> {
            HBox row = row(cell.getIndex() + 1, account);
            row.prefWidthProperty().bind(list.widthProperty().subtract(40));
            cell.setGraphic(row);
        }));
        list.setOnMouseClicked(_ -> go());
        list.setOnKeyReleased(event -> {
            if (event.getCode().isArrowKey() || event.getCode() == KeyCode.ENTER) {
                go();
            }
        });
        session.conflicts().all().subscribe(this::fill);
        list.getSelectionModel()
                .selectedItemProperty()
                .subscribe((_, account) -> session.conflicts()
                        .chosen()
                        .set(account == null ? "" : account.conflict().id()));
        session.conflicts().chosen().subscribe((_, _) -> {
            if (showing.get() != Showing.LEVEL) {
                preview();
            }
        });
        showing.subscribe((_, _) -> preview());
        session.state().subscribe((before, now) -> {
            if (isPreviewing(before) && !isPreviewing(now)) {
                showing.set(Showing.LEVEL);
            }
        });
        setTop(bar());
        setCenter(list);
    }

    /** Goes to the conflict that a problem tells of. */
    public void follow(Finding finding) {
        list.getItems().stream()
                .filter(account -> account.cause().equals(finding.problem().cause()))
                .findFirst()
                .ifPresent(account -> {
                    list.getSelectionModel().select(account);
                    list.scrollTo(account);
                    go();
                });
    }

    private static boolean isPreviewing(State state) {
        return !state.shown()
                .level()
                .conflicts()
                .equals(state.document().level().conflicts());
    }

    private Node bar() {
        Label which = Widgets.label("");
        which.textProperty().bind(session.conflicts().chosen().map(id -> id.isEmpty() ? "Preview all" : "Preview one"));
        which.setMinWidth(80);
        HBox sides = Widgets.segments(Widgets.toggles(List.of(Showing.values()), showing, choice -> {
            var toggle = new ToggleButton(choice.label);
            toggle.setId("show-" + choice.name().toLowerCase(Locale.ROOT));
            return toggle;
        }));
        sides.setPrefWidth(210);
        var bar = new HBox(
                8,
                which,
                sides,
                Widgets.spacer(),
                button("Keep all mine", Conflict.Side.MINE, null),
                button("Take all theirs", Conflict.Side.THEIRS, null));
        bar.setAlignment(Pos.CENTER_LEFT);
        bar.setPadding(new Insets(4, 8, 4, 8));
        bar.disableProperty().bind(session.conflicts().all().map(List::isEmpty));
        return bar;
    }

    private HBox row(int number, Account account) {
        var sides = new HBox(
                14,
                side("Mine: " + account.mine().words(), Conflicts.MINE),
                side("Theirs: " + account.theirs().words(), Conflicts.THEIRS));
        var words = new VBox(1, Widgets.label(number + ". " + Widgets.capitalised(account.what())), sides);
        words.setMinWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        Tooltip.install(words, Widgets.tip(Widgets.capitalised(account.cause())));
        String id = account.conflict().id();
        var row = new HBox(
                8, words, button("Keep mine", Conflict.Side.MINE, id), button("Take theirs", Conflict.Side.THEIRS, id));
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private static Label side(String text, int colour) {
        Label label = Widgets.label(text, "note");
        label.setGraphic(Widgets.dot(new Colour(colour)));
        return label;
    }

    private Button button(String text, Conflict.Side side, @Nullable String id) {
        return Command.of(
                        ConflictVerbs.Resolve.class,
                        text,
                        null,
                        "",
                        () -> session.fromPanel(new ConflictVerbs.Resolve(side, id)))
                .button();
    }

    private void fill(List<Account> accounts) {
        String chosen = session.conflicts().chosen().get();
        showing.set(Showing.LEVEL);
        list.getSelectionModel().clearSelection();
        list.getItems().setAll(accounts);
        accounts.stream()
                .filter(account -> account.conflict().id().equals(chosen))
                .forEach(list.getSelectionModel()::select);
    }

    private void go() {
        Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .flatMap(Account::area)
                .ifPresent(frame);
    }

    private void preview() {
        String id = session.conflicts().chosen().get();
        session.fromPanel(new ConflictVerbs.Preview(showing.get().side, id.isEmpty() ? null : id));
    }
}
