package dev.sandtable.edit.asset;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.edit.Action;
import dev.sandtable.edit.Desk;
import dev.sandtable.edit.Lookup;
import dev.sandtable.table.Column;
import dev.sandtable.table.CsvExport;
import dev.sandtable.table.CsvImport;
import dev.sandtable.table.TypeChange;
import dev.sandtable.table.TypeTable;
import dev.sandtable.verb.Verb;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The table of types, and its way to a spreadsheet and back. */
public final class TableVerbs {
    static final String KINDS = "Only types of these kinds. Default: all.";

    private TableVerbs() {}

    private static TypeTable table(Desk desk, List<Kind> kinds) {
        return TypeTable.of(
                desk.document().catalog(), desk.module(), type -> kinds.isEmpty() || kinds.contains(type.kind()));
    }

    @Verb(
            name = "table.get",
            label = "Read the table of types",
            doc = "Answers a row for each type, with its cells by their columns' names.")
    public record Get(@Doc(KINDS) @Default("[]") List<Kind> kinds) implements Action {
        @Override
        public Object run(Desk desk) {
            TypeTable table = table(desk, kinds);
            var rows = new ArrayList<Fields>();
            for (TypeTable.Line line : table.lines()) {
                Fields row = Fields.EMPTY;
                for (Column column : table.columns()) {
                    row = row.with(column.name(), column.in(line.values()));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    @Verb(name = "table.set", label = "Change a cell", doc = "Types into a cell of the table of types.")
    public record SetCell(
            @Doc(TypeVerbs.NAME) String name,
            @Doc("Such as health or game.cost.price.gold.") String column,

            @Doc("Empty restores what it inherits, or a default.")
            String text)
            implements Action {
        @Override
        public Object run(Desk desk) {
            Catalog catalog = desk.document().catalog();
            TypeTable table = table(desk, List.of());
            Column found = table.column(column)
                    .orElseThrow(() -> new BadInput(
                            "",
                            "there is no column \"" + column + "\"",
                            Spelling.hint(
                                    column,
                                    table.columns().stream().map(Column::name).toList())));
            desk.commit(
                    "Change " + column + " of " + name,
                    desk.document()
                            .withCatalog(TypeChange.withTyped(
                                    catalog,
                                    desk.module(),
                                    Lookup.declared(catalog, name).name(),
                                    found,
                                    text)));
            return DONE;
        }
    }

    @Verb(
            name = "table.export",
            label = "Export types as CSV",
            reversible = false,
            doc = "Writes the table of types for a spreadsheet.")
    public record Export(
            @Doc("The file to write.") String file,
            @Doc(KINDS) @Default("[]") List<Kind> kinds,

            @Doc("comma, tab, or semicolon, which has decimal commas.") @Default("comma")
            CsvExport.Separator separator)
            implements Action {
        @Override
        public Object run(Desk desk) {
            CsvExport.write(table(desk, kinds), Lookup.file(file), separator);
            return DONE;
        }
    }

    @Verb(
            name = "table.import",
            label = "Import types from CSV",
            doc = "Takes in the cells that differ, all or none, as one step. Answers {added, changed, ignored}.")
    public record Import(@Doc("The file to read.") String file) implements Action {
        @Override
        public Object run(Desk desk) {
            Path path = Lookup.file(file);
            CsvImport.Result result = CsvImport.read(path, desk.document().catalog(), desk.module());
            desk.commit("Import " + path.getFileName(), desk.document().withCatalog(result.catalog()));
            return Fields.of("added", result.added())
                    .with("changed", result.changed())
                    .with("ignored", result.ignored());
        }
    }
}
