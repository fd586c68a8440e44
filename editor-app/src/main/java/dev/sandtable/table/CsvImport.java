package dev.sandtable.table;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.catalog.Kind;
import dev.sandtable.catalog.TypeEntry;
import dev.sandtable.code.GameModule;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Problem;
import dev.sandtable.core.Spelling;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.project.FileNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Lays a CSV file over a catalog. Only the cells that differ from what the types have are written. */
public final class CsvImport {
    private static final int MOST_FAULTS = 12;

    /** What came of it. {@code ignored} has a sentence for each column that means nothing. */
    public record Result(Catalog catalog, List<String> added, List<String> changed, List<String> ignored) {}

    private final Path file;
    private final Catalog before;
    private final GameModule module;
    private final List<Csv.Row> rows;
    private final Map<Column, Integer> places = new LinkedHashMap<>();
    private final List<String> ignored = new ArrayList<>();
    private final List<Problem> faults = new ArrayList<>();
    private final Map<String, Csv.Row> named = new LinkedHashMap<>();
    private final CellReader reader;
    private Catalog catalog;

    private CsvImport(Path file, Catalog catalog, GameModule module) {
        this.file = file;
        this.before = catalog;
        this.catalog = catalog;
        this.module = module;
        Csv csv = Csv.read(file);
        rows = csv.rows().subList(1, csv.rows().size());
        readHeadings(csv.rows().getFirst());
        reader = CellReader.of(
                places.keySet().stream()
                        .filter(column -> column.sort() == Column.Sort.NUMBER)
                        .flatMap(column -> rows.stream().flatMap(row -> cell(row, column).stream())),
                csv.separator());
    }

    /** Throws one {@link BadInput} that lists the faults by row and column. */
    public static Result read(Path file, Catalog catalog, GameModule module) {
        return new CsvImport(file, catalog, module).run();
    }

    private void readHeadings(Csv.Row head) {
        TypeTable table = TypeTable.of(before, module, _ -> true);
        for (int i = 0; i < head.cells().size(); i++) {
            String heading = Csv.unguarded(head.cells().get(i));
            Column column = table.column(heading).orElse(null);
            if (column != null && places.putIfAbsent(column, i) != null) {
                throw new BadInput(
                        file, head.number(), "two columns are headed \"" + column.name() + "\"", "Delete one of them");
            } else if (column == null && !heading.isEmpty()) {
                String hint = Spelling.hint(
                        heading, table.columns().stream().map(Column::name).toList());
                ignored.add("Column " + letters(i) + ", \"" + heading + "\", was left out."
                        + (hint.startsWith("Perhaps") ? " " + hint + "." : ""));
            }
        }
        for (Csv.Row row : rows) {
            if (row.cells().stream().skip(head.cells().size()).anyMatch(cell -> !cell.isEmpty())) {
                throw new BadInput(
                        file,
                        row.number(),
                        "this row has more cells than there are headings",
                        "Put quotes round text and numbers that hold the separator");
            }
        }
    }

    private Result run() {
        for (Csv.Row row : rows) {
            attempt(row, Column.NAME, () -> {
                String name =
                        before.current(Csv.unguarded(cell(row, Column.NAME).orElse("")));
                if (name.isEmpty()) {
                    throw new BadInput("", "the name is empty", "Give a type's name, or empty the row");
                } else if (named.putIfAbsent(name, row) instanceof Csv.Row first) {
                    throw new BadInput(
                            "", "row " + first.number() + " is also for \"" + name + "\"", "Delete one of them");
                }
            });
        }
        // New types come first, so that any cell can name them, and parents before their heirs, which may then go on
        // inheriting.
        var order = new LinkedHashSet<String>();
        named.keySet().forEach(name -> parentsFirst(name, new HashSet<>(), order));
        order.forEach(name -> attempt(rowOf(name), Column.NAME, () -> addIfNew(name)));
        order.stream().filter(name -> catalog.all().containsKey(name)).forEach(this::fill);
        if (!faults.isEmpty()) {
            throw refusal();
        }
        List<String> added =
                order.stream().filter(name -> !before.all().containsKey(name)).toList();
        return new Result(
                catalog,
                added,
                order.stream()
                        .filter(name -> !added.contains(name)
                                && !before.entry(name)
                                        .map(TypeEntry::own)
                                        .equals(catalog.entry(name).map(TypeEntry::own)))
                        .toList(),
                ignored);
    }

    private Csv.Row rowOf(String name) {
        return Objects.requireNonNull(named.get(name));
    }

    private void parentsFirst(String name, Set<String> seen, Set<String> order) {
        if (seen.add(name)) {
            String parent = Optional.ofNullable(named.get(name))
                    .flatMap(row -> cell(row, Column.PARENT))
                    .map(Csv::unguarded)
                    .or(() -> before.entry(name).map(TypeEntry::parent))
                    .orElse("");
            if (!parent.isEmpty()) {
                parentsFirst(before.current(parent), seen, order);
            }
            if (named.containsKey(name)) {
                order.add(name);
            }
        }
    }

    private void addIfNew(String name) {
        if (!before.all().containsKey(name)) {
            FileNames.requireNew(name, catalog.all().keySet());
            String kind = cell(rowOf(name), Column.KIND).orElse("").toLowerCase(Locale.ROOT);
            String parent = Csv.unguarded(cell(rowOf(name), Column.PARENT).orElse(""));
            if (kind.isEmpty() && parent.isEmpty()) {
                String hint = Spelling.hint(name, before.all().keySet());
                throw new BadInput(
                        "",
                        "there is no type \"" + name + "\"",
                        hint.startsWith("Perhaps") ? hint : "Give its kind to add it");
            }
            catalog = catalog.with(
                    name,
                    Fields.EMPTY
                            .with("kind", kind.isEmpty() ? null : kind)
                            .with(TypeEntry.EXTENDS, parent.isEmpty() ? null : parent));
        }
    }

    private void fill(String name) {
        Csv.Row row = rowOf(name);
        Kind kind = catalog.entry(name).orElseThrow().kind();
        Fields old = Optional.ofNullable(before.all().get(name))
                .map(type -> TypeTable.line(before, module, type).values())
                .orElse(Fields.EMPTY);
        attempt(row, Column.KIND, () -> {
            if (cell(row, Column.KIND)
                    .filter(cell -> !cell.isEmpty() && !cell.equalsIgnoreCase(kind.word()))
                    .isPresent()) {
                throw new BadInput(
                        "", "\"" + name + "\" is of the kind " + kind.word(), "Change a type's kind in the editor");
            }
        });
        places.keySet().stream()
                .filter(Column::isEditable)
                .sorted(Comparator.comparing(column -> !column.equals(Column.PARENT)))
                .forEach(column -> cell(row, column)
                        .ifPresent(cell -> attempt(row, column, () -> {
                            Object value = reader.read(column, cell, column.in(old));
                            if (!Objects.equals(value, column.in(old))) {
                                catalog = TypeChange.withCell(catalog, module, name, column, value);
                            }
                        })));
    }

    /** Empty where the file has no such column, or the row ends before it. */
    private Optional<String> cell(Csv.Row row, Column column) {
        return Optional.ofNullable(places.get(column))
                .filter(place -> place < row.cells().size())
                .map(row.cells()::get);
    }

    private void attempt(Csv.Row row, Column column, Runnable step) {
        Problem fault;
        try {
            step.run();
            return;
        } catch (BadInput e) {
            fault = e.problem();
        } catch (FieldError e) {
            fault = e.in("", 0);
        }
        String place = "row " + row.number() + ", column " + letters(places.getOrDefault(column, 0)) + " ("
                + column.name() + "): ";
        faults.add(new Problem("", row.number(), place + fault.cause(), fault.fix()));
    }

    private BadInput refusal() {
        faults.sort(Comparator.comparingInt(Problem::line));
        String listed = faults.stream()
                .limit(MOST_FAULTS)
                .map(fault -> "\nIn " + fault.message())
                .collect(Collectors.joining());
        String more =
                faults.size() > MOST_FAULTS ? "\nThere are " + (faults.size() - MOST_FAULTS) + " more faults." : "";
        return new BadInput(
                file, "nothing was imported", "Mend these cells:" + (listed + more).replaceFirst("\\.$", ""));
    }

    /** As a spreadsheet heads the column at an index. */
    private static String letters(int index) {
        return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
