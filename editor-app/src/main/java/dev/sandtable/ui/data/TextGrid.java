package dev.sandtable.ui.data;

import dev.sandtable.edit.mission.TextVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Language;
import dev.sandtable.level.Phrase;
import dev.sandtable.level.Phrasebook;
import dev.sandtable.level.Trigger;
import dev.sandtable.table.PhraseUses;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** A row for each phrase and a column for each language, whose cells wrap and take typing. */
final class TextGrid extends TableView<Phrase> {
    private final Session session;
    private final Map<Language, Label> counts = new HashMap<>();
    private Phrasebook book;
    private Map<EntityId, List<Trigger>> users = Map.of();
    private List<Language> languages = List.of();
    private @Nullable EntityId awaited;

    TextGrid(Session session) {
        this.session = session;
        book = new Phrasebook(session.document().level());
        setId("text-table");
        setAccessibleText("Players' text");
        getStyleClass().addAll("text-table", "bordered");
        setEditable(true);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        setPlaceholder(Widgets.empty(
                MaterialDesignT.TRANSLATE,
                "No phrases here. Add one, or collect the text that was typed into triggers."));
        getSelectionModel().setCellSelectionEnabled(true);
    }

    void show(Phrasebook next, List<Phrase> rows) {
        List<Language> wanted = Stream.concat(Stream.of(next.source()), next.translations().stream())
                .toList();
        if (wanted.equals(languages)
                && rows.equals(getItems())
                && next.level().mission().equals(book.level().mission())) {
            return;
        }
        book = next;
        users = PhraseUses.of(book.level().mission());
        TablePosition<?, ?> focus = getFocusModel().getFocusedCell();
        boolean alike = wanted.equals(languages);
        if (!alike) {
            languages = wanted;
            makeColumns();
        }
        counts.forEach((language, label) -> {
            long missing = book.phrases().stream()
                    .filter(phrase -> book.lacks(phrase, language))
                    .count();
            label.setText(missing == 0 ? "" : missing + " missing");
        });
        getItems().setAll(rows);
        refresh();
        if (alike && focus.getRow() >= 0 && focus.getColumn() >= 0) {
            getSelectionModel().clearAndSelect(focus.getRow(), getColumns().get(focus.getColumn()));
        }
        if (awaited != null) {
            startTyping(awaited);
        }
    }

    /** In the source text of a phrase, as soon as the table has it. */
    void startTyping(EntityId id) {
        int row = getItems().stream().map(Phrase::id).toList().indexOf(id);
        awaited = row < 0 ? id : null;
        if (row >= 0) {
            getSelectionModel().clearAndSelect(row, getColumns().get(1));
            scrollTo(row);
            layout();
            edit(row, getColumns().get(1));
        }
    }

    private void makeColumns() {
        counts.clear();
        getColumns()
                .setAll(List.of(column(
                        "name",
                        Widgets.label("Name"),
                        130,
                        Phrase::name,
                        _ -> "",
                        (phrase, typed) -> new TextVerbs.Rename(phrase.id().toString(), typed))));
        for (Language language : languages) {
            boolean source = language.equals(book.source());
            HBox head = Widgets.styled(
                    new HBox(
                            Widgets.label(language.englishName()),
                            Widgets.label(source ? "source" : language.tag(), "muted")),
                    "row");
            if (!source) {
                counts.put(language, Widgets.label("", "caution"));
                head.getChildren()
                        .addAll(
                                counts.get(language),
                                Widgets.spacer(),
                                Widgets.iconButton(
                                        "Remove " + language.englishName() + " and its translations",
                                        MaterialDesignC.CLOSE,
                                        () -> session.fromPanel(new TextVerbs.RemoveLanguage(language))));
            }
            getColumns()
                    .add(column(
                            language.tag(),
                            head,
                            280,
                            phrase -> source ? phrase.text() : phrase.translation(language.tag()),
                            phrase -> source ? "" : flaw(phrase, language),
                            (phrase, typed) -> new TextVerbs.SetText(phrase.id().toString(), typed, language)));
        }
        getColumns()
                .add(column(
                        "users",
                        Widgets.label("Used by"),
                        140,
                        this::usersOf,
                        phrase -> usersOf(phrase).isEmpty() ? "No trigger" : "",
                        null));
    }

    private String usersOf(Phrase phrase) {
        return PhraseUses.describe(phrase, users, book.level().mission());
    }

    private String flaw(Phrase phrase, Language language) {
        SortedSet<String> needed = Phrase.placeholders(phrase.text());
        return book.lacks(phrase, language)
                ? "Missing"
                : phrase.fits(phrase.translation(language.tag()))
                        ? ""
                        : needed.isEmpty()
                                ? "The source has no placeholder"
                                : "Needs exactly " + String.join(" ", needed);
    }

    private TableColumn<Phrase, String> column(
            String id,
            Node head,
            double width,
            Function<Phrase, String> text,
            Function<Phrase, String> flaw,
            @Nullable BiFunction<Phrase, String, dev.sandtable.edit.Action> change) {
        var made = new TableColumn<Phrase, String>();
        made.setId("text-" + id);
        made.setGraphic(head);
        made.setPrefWidth(width);
        made.setMinWidth(width * 0.6);
        made.setSortable(false);
        made.setReorderable(false);
        made.setEditable(change != null);
        made.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        made.setCellFactory(_ -> new Wrapping(
                made,
                flaw,
                (phrase, typed) ->
                        session.fromPanel(Objects.requireNonNull(change).apply(phrase, typed))));
        return made;
    }

    private final class Wrapping extends TableCell<Phrase, String> {
        private final Function<Phrase, String> flaw;
        private final BiConsumer<Phrase, String> commit;
        private final Label words = Widgets.label("");
        private final Label warning = Widgets.label("", "caution");
        private final VBox lines = new VBox(words, warning);

        private Runnable handOver = () -> {};

        Wrapping(TableColumn<Phrase, String> column, Function<Phrase, String> flaw, BiConsumer<Phrase, String> commit) {

            this.flaw = flaw;
            this.commit = commit;
            words.setWrapText(true);
            words.setMinHeight(USE_PREF_SIZE);
            lines.prefWidthProperty().bind(column.widthProperty().subtract(18));
            Stream.of(words, warning)
                    .forEach(label ->
                            label.managedProperty().bind(label.textProperty().isNotEmpty()));
        }

        @Override
        protected double computePrefHeight(double width) {
            return isEmpty()
                    ? 26
                    : Math.max(isEditing() ? 72 : 26, lines.prefHeight(lines.getPrefWidth()) + (isEditing() ? 30 : 9));
        }

        @Override
        protected void updateItem(@Nullable String text, boolean empty) {
            super.updateItem(text, empty);
            if (empty || getIndex() >= getItems().size()) {
                setGraphic(null);
            } else if (!isEditing()) {
                words.setText(text);
                warning.setText(flaw.apply(getItems().get(getIndex())));
                setGraphic(lines);
            }
        }

        @Override
        public void startEdit() {
            super.startEdit();
            if (!isEditing()) {
                return;
            }
            Phrase phrase = getItems().get(getIndex());
            String before = getItem();
            var area = Keyboard.named(new TextArea(before), "Text");
            area.setWrapText(true);
            handOver = () -> {
                if (!area.getText().equals(before)) {
                    commit.accept(phrase, area.getText());
                }
            };
            area.addEventFilter(KeyEvent.KEY_PRESSED, event -> press(event, area, before));
            area.focusedProperty().subscribe((_, focused) -> {
                if (!focused) {
                    cancelEdit();
                }
            });
            setGraphic(area);
            area.end();
            area.requestFocus();
        }

        private void press(KeyEvent event, TextArea area, String before) {
            KeyCode code = event.getCode();
            if (code == KeyCode.ENTER && event.isShiftDown()) {
                area.replaceSelection("\n");
                event.consume();
            } else if (code == KeyCode.ENTER || code == KeyCode.ESCAPE || code == KeyCode.TAB) {
                area.setText(code == KeyCode.ESCAPE ? before : area.getText());
                cancelEdit();
                TextGrid.this.requestFocus();
                event.consume();
            } else if (event.isShortcutDown() && code == KeyCode.S) {
                cancelEdit();
            }
        }

        /** The table ends an edit this way on any click elsewhere, which must not lose the typing. */
        @Override
        public void cancelEdit() {
            Runnable pending = handOver;
            handOver = () -> {};
            super.cancelEdit();
            setGraphic(isEmpty() ? null : lines);
            pending.run();
        }
    }
}
