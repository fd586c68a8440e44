package dev.sandtable.ui.data;

import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.mission.TextVerbs;
import dev.sandtable.level.EntityId;
import dev.sandtable.level.Language;
import dev.sandtable.level.Phrasebook;
import dev.sandtable.table.CsvExport;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.form.Refreshable;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Keyboard;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.io.File;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The level's text, with what adds to it and what takes it to a translator and back. */
final class TextTab extends VBox implements Refreshable {
    private final Session session;
    private final Window owner;
    private final TextGrid grid;
    private final TextField search = Widgets.search("Search");
    private final CheckBox gaps = new CheckBox("Only gaps");

    TextTab(Session session, Window owner) {
        this.session = session;
        this.owner = owner;
        grid = new TextGrid(session);
        search.setMinWidth(90);
        search.textProperty().subscribe((_, _) -> refresh());
        gaps.setMinWidth(USE_PREF_SIZE);
        gaps.setTooltip(Widgets.tip("Shows only the phrases that lack a translation, or whose placeholders differ."));
        gaps.setOnAction(_ -> refresh());
        var language = new Chooser(
                TextTab::languages,
                tag -> session.fromPanel(new TextVerbs.AddLanguage(Language.parse(tag.toString()))));
        language.setText("Add a language");
        language.setId("add-language");
        language.setMinWidth(140);
        Button collect = Widgets.button(
                "Collect",
                MaterialDesignT.TRAY_ARROW_DOWN,
                () -> session.fromPanel(
                        new TextVerbs.Collect(),
                        answer -> session.announce(
                                Numbers.count(count(answer, "collected"), "text") + " brought in from triggers.")));
        collect.setTooltip(
                Widgets.tip(
                        "Brings all text that was typed straight into triggers into this table, so that it can be translated."));
        Button delete = Widgets.iconButton(
                "Delete the chosen phrase",
                MaterialDesignD.DELETE_OUTLINE,
                () -> session.fromPanel(new TextVerbs.Delete(
                        List.of(grid.getSelectionModel().getSelectedItem().id().toString()))));
        delete.disableProperty()
                .bind(grid.getSelectionModel().selectedItemProperty().isNull());
        var export = new MenuButton(
                "Export CSV",
                new FontIcon(MaterialDesignE.EXPORT),
                Widgets.item(TextVerbs.Export.class, "With commas…", () -> export(CsvExport.Separator.COMMA)),
                Widgets.item(TextVerbs.Export.class, "With semicolons…", () -> export(CsvExport.Separator.SEMICOLON)),
                Widgets.item(TextVerbs.Export.class, "With tabs…", () -> export(CsvExport.Separator.TAB)));
        export.setMinWidth(USE_PREF_SIZE);
        setVgrow(grid, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Widgets.styled(
                                new HBox(
                                        Widgets.button("Add a phrase", MaterialDesignP.PLUS, this::add),
                                        collect,
                                        delete,
                                        language,
                                        search,
                                        gaps,
                                        Widgets.button("Import CSV…", MaterialDesignI.IMPORT, this::load),
                                        export),
                                "bar"),
                        grid,
                        Widgets.styled(
                                new HBox(Widgets.label(
                                        "Double-click a cell to type; Shift+Enter starts a new line. {1} and {2} stand for values that a trigger gives.",
                                        "muted")),
                                "bar"));
    }

    /** Those without a region first. */
    private static List<FormModel.Option> languages() {
        return Locale.availableLocales()
                .filter(locale -> locale.getVariant().isEmpty()
                        && !locale.hasExtensions()
                        && !locale.getLanguage().isEmpty())
                .flatMap(locale -> Language.of(locale.toLanguageTag()).stream())
                .distinct()
                .map(language -> new FormModel.Option(language.tag(), language.englishName() + "  ·  " + language))
                .sorted(Comparator.comparing((FormModel.Option option) ->
                                option.value().toString().contains("-"))
                        .thenComparing(FormModel.Option::caption))
                .toList();
    }

    @Override
    public void refresh() {
        var book = new Phrasebook(session.document().level());
        List<Language> languages = book.translations();
        grid.show(
                book,
                book.phrases().stream()
                        .filter(phrase -> Widgets.matches(
                                phrase.name() + " " + phrase.text() + " "
                                        + phrase.translations().asMap().values(),
                                search.getText()))
                        .filter(phrase -> !gaps.isSelected()
                                || languages.stream()
                                        .anyMatch(language -> book.lacks(phrase, language)
                                                || !phrase.fits(phrase.translation(language.tag()))))
                        .toList());
    }

    private void add() {
        search.clear();
        gaps.setSelected(false);
        session.fromPanel(
                new TextVerbs.Add(null, ""),
                answer -> grid.startTyping(EntityId.parse(String.valueOf(((Fields) answer).get("id")))));
    }

    private static int count(Object answer, String name) {
        return ((Fields) answer).get(name) instanceof Number number ? number.intValue() : 0;
    }

    private void export(CsvExport.Separator separator) {
        FileChooser chooser = TableTab.chooser("Export the text");
        chooser.setInitialFileName(session.state().getValue().levelName() + ".csv");
        if (Desktops.toSave(chooser, owner) instanceof File file) {
            session.run(new TextVerbs.Export(file.toString(), separator), _ -> session.announce("Saved " + file + "."));
        }
    }

    private void load() {
        if (Desktops.toOpen(TableTab.chooser("Import translations"), owner) instanceof File file) {
            session.run(new TextVerbs.Import(file.toString()), answer -> {
                String summary = Numbers.count(count(answer, "changed"), "translation") + " changed";
                session.announce(summary + ".");
                if (((Fields) answer).get("notes") instanceof List<?> notes && !notes.isEmpty()) {
                    var text = Keyboard.named(
                            new TextArea(notes.stream().map(Object::toString).collect(Collectors.joining("\n"))),
                            "Notes");
                    text.setEditable(false);
                    text.setWrapText(true);
                    Dialogs.tell(owner, summary, text);
                }
            });
        }
    }
}
