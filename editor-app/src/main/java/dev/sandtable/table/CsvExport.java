package dev.sandtable.table;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a table for a spreadsheet to open. */
public final class CsvExport {
    /** What stands between cells. Where it is a semicolon, decimals have a comma. */
    public enum Separator {
        COMMA,
        SEMICOLON,
        TAB
    }

    private CsvExport() {}

    public static void write(TypeTable table, Path file, Separator separator) {
        var rows = new ArrayList<List<String>>();
        rows.add(table.columns().stream()
                .map(column -> Csv.guarded(column.name()))
                .toList());
        for (TypeTable.Line line : table.lines()) {
            rows.add(table.columns().stream()
                    .map(column -> cell(column.in(line.values()), separator))
                    .toList());
        }
        write(rows, file, separator);
    }

    static void write(List<List<String>> rows, Path file, Separator separator) {
        try {
            AtomicFile.write(
                    file.toAbsolutePath(),
                    Csv.write(
                            rows,
                            switch (separator) {
                                case COMMA -> ',';
                                case SEMICOLON -> ';';
                                case TAB -> '\t';
                            }));
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
    }

    private static String cell(@Nullable Object value, Separator separator) {
        String text = Column.text(value);
        return value instanceof Number
                ? separator == Separator.SEMICOLON ? text.replace('.', ',') : text
                : Csv.guarded(text);
    }
}
