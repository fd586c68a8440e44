package dev.sandtable.ui.data;

import dev.sandtable.catalog.Kind;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.asset.TableVerbs;
import dev.sandtable.table.CsvExport;
import dev.sandtable.table.TypeTable;
import dev.sandtable.ui.form.Chooser;
import dev.sandtable.ui.form.FormModel;
import dev.sandtable.ui.kit.Desktops;
import dev.sandtable.ui.kit.Dialogs;
import dev.sandtable.ui.kit.Numbers;
import dev.sandtable.ui.kit.Widgets;
import dev.sandtable.ui.model.Session;
import java.io.File;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** The table of types, with what narrows it and what takes it to a spreadsheet and back. */
final class TableTab extends VBox {
    private static final List<Kind> FIGHTERS = List.of(Kind.UNIT, Kind.BUILDING);

    private final Session session;
    private final Window owner;
    private final TypeGrid grid;
    private final TextField search = Widgets.search("Search types");
    private List<Kind> kinds = FIGHTERS;

    TableTab(Session session, Window owner, Consumer<String> open) {
        this.session = session;
        this.owner = owner;
        grid = new TypeGrid(session, open);
        List<FormModel.Option> choices = Stream.concat(
                        Stream.of(
                                new FormModel.Option(List.of(Kind.values()), "All types"),
                                new FormModel.Option(FIGHTERS, "Units and buildings")),
                        Stream.of(Kind.values())
                                .map(kind -> new FormModel.Option(List.of(kind), TypeTree.plural(kind))))
                .toList();
        var chosen = new SimpleObjectProperty<Object>(FIGHTERS);
        var filter = new Chooser(() -> choices, chosen::set);
        filter.setId("table-kinds");
        filter.setMinWidth(170);
        search.setMaxWidth(220);
        var export = new MenuButton(
                "Export CSV",
                new FontIcon(MaterialDesignE.EXPORT),
                Widgets.item(TableVerbs.Export.class, "With commas…", () -> export(CsvExport.Separator.COMMA)),
                Widgets.item(
                        TableVerbs.Export.class,
                        "With semicolons and decimal commas…",
                        () -> export(CsvExport.Separator.SEMICOLON)),
                Widgets.item(TableVerbs.Export.class, "With tabs…", () -> export(CsvExport.Separator.TAB)));
        setVgrow(grid, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Widgets.styled(
                                new HBox(
                                        filter,
                                        search,
                                        Widgets.label(
                                                "  Dim values are inherited. Empty a cell to inherit it again.",
                                                "muted"),
                                        Widgets.spacer(),
                                        Widgets.button("Import CSV…", MaterialDesignI.IMPORT, this::load),
                                        export),
                                "bar"),
                        grid);
        search.textProperty().subscribe((_, _) -> refresh());
        chosen.subscribe(value -> {
            kinds = ((List<?>) value).stream().map(Kind.class::cast).toList();
            choices.stream()
                    .filter(choice -> choice.value().equals(value))
                    .forEach(choice -> filter.setText(choice.caption()));
            refresh();
        });
    }

    void refresh() {
        grid.show(TypeTable.of(
                session.document().catalog(),
                session.state().getValue().module(),
                type -> kinds.contains(type.kind())
                        && Widgets.matches(type.name() + " " + type.title(), search.getText())));
    }

    static FileChooser chooser(String title) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter("Tables", "*.csv", "*.CSV", "*.tsv", "*.txt"));
        return chooser;
    }

    private void export(CsvExport.Separator separator) {
        FileChooser chooser = chooser("Export the types");
        chooser.setInitialFileName("types.csv");
        if (Desktops.toSave(chooser, owner) instanceof File file) {
            session.run(
                    new TableVerbs.Export(file.toString(), kinds, separator),
                    _ -> session.announce("Saved " + file + "."));
        }
    }

    private void load() {
        if (Desktops.toOpen(chooser("Import types"), owner) instanceof File file) {
            session.attempt(
                    new TableVerbs.Import(file.toString()),
                    answer -> report((Fields) answer),
                    BadInput.class,
                    refusal -> tell(
                            file.getName() + " was not imported",
                            (refusal.problem().line() > 0
                                    ? "Row " + refusal.problem().line() + ": "
                                            + refusal.problem().message()
                                    : Widgets.capitalised(refusal.problem().message()))));
        }
    }

    private void report(Fields answer) {
        Function<String, List<String>> list = name -> answer.get(name) instanceof List<?> items
                ? items.stream().map(Object::toString).toList()
                : List.of();
        List<String> added = list.apply("added");
        String summary = Numbers.count(list.apply("changed").size(), "type") + " changed, " + added.size() + " added";
        session.announce(summary + ".");
        if (!added.isEmpty() || !list.apply("ignored").isEmpty()) {
            tell(
                    summary,
                    (added.isEmpty() ? "" : "Added: " + String.join(", ", added) + ".\n")
                            + String.join("\n", list.apply("ignored")));
        }
    }

    private void tell(String title, String text) {
        Label note = Widgets.note(text);
        note.setPrefWidth(640);
        Dialogs.tell(owner, title, note);
    }
}
