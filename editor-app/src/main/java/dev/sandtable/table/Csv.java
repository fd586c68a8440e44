package dev.sandtable.table;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.TextFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rows of text, as spreadsheets save and open them. The first of {@code rows} holds the headings. */
public record Csv(char separator, List<Row> rows) {
    private static final long LIMIT_BYTES = 16 << 20;
    private static final int MOST_ROWS = 100_000;
    private static final int MOST_COLUMNS = 16_384;
    private static final Pattern DECLARED = Pattern.compile("\"?sep=(.)\"?[,;\t]*\\R", Pattern.CASE_INSENSITIVE);
    /** What a spreadsheet would work out, after any apostrophes that an earlier guard could be taken for. */
    private static final Pattern FORMULA = Pattern.compile("(?s)'*[\\s]*[=+\\-@＝＋－＠].*|'*[\t\r].*");

    /** @param number as a spreadsheet counts its rows */
    record Row(int number, List<String> cells) {}

    /** Throws {@link BadInput}. Rows above the one with a "name" heading, and blank ones, are left out. */
    static Csv read(Path file) {
        String text = TextFile.readLegacy(file, file, LIMIT_BYTES);
        Matcher declared = DECLARED.matcher(text);
        boolean told = declared.lookingAt();
        String body = told ? text.substring(declared.end()) : text;
        Csv best = (told ? declared.group(1) : ",;\t|")
                .chars()
                .mapToObj(separator -> new Csv(
                        (char) separator,
                        split(body, (char) separator, file).stream()
                                .dropWhile(row -> row.cells.stream()
                                        .noneMatch(cell -> TypeTable.loose(cell).equals("name")))
                                .toList()))
                .filter(csv -> !csv.rows.isEmpty())
                .max(Comparator.comparingInt(csv -> csv.rows.getFirst().cells.size()))
                .orElseThrow(() -> new BadInput(
                        file,
                        "no row has the heading \"name\"",
                        "Export a table to see the headings, and save it as CSV"));
        if (best.rows.getLast().number < 0) {
            throw new BadInput(
                    file,
                    -best.rows.getLast().number,
                    "a quotation mark is never closed",
                    "Close it, or save the file again");
        }
        return best;
    }

    /** Without blank rows. A last row whose quotes do not close has its number negated. */
    private static List<Row> split(String written, char separator, Path file) {
        String text = written.replaceAll("\r*\n|\r", "\n") + "\n";
        var rows = new ArrayList<Row>();
        var cells = new ArrayList<String>();
        var cell = new StringBuilder();
        boolean quoted = false;
        int number = 1;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (quoted && text.startsWith("\"\"", at)) {
                cell.append(text.charAt(at++));
            } else if (next == '"' && (quoted || cell.toString().isBlank())) {
                quoted = !quoted;
            } else if (quoted || (next != separator && next != '\n')) {
                cell.append(next);
            } else {
                cells.add(trimmed(cell.toString()));
                cell.setLength(0);
                if (cells.size() > MOST_COLUMNS || rows.size() > MOST_ROWS) {
                    throw new BadInput(
                            file,
                            number,
                            "it has more than the limit of " + MOST_ROWS + " rows or " + MOST_COLUMNS + " columns",
                            "Check that it is the right file");
                } else if (next == '\n') {
                    if (!cells.stream().allMatch(String::isEmpty)) {
                        rows.add(new Row(number, List.copyOf(cells)));
                    }
                    number++;
                    cells.clear();
                }
            }
        }
        if (quoted) {
            rows.add(new Row(-number, List.of(cell.toString())));
        }
        return rows;
    }

    static String trimmed(String text) {
        return text.replaceAll("^[\\h\\v\\u200b]+|[\\h\\v\\u200b]+$", "");
    }

    /** Text that a spreadsheet shows and does not work out. */
    public static String guarded(String text) {
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }

    static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).matches() ? cell.substring(1) : cell;
    }

    /** In UTF-8 with a byte-order mark, without which Excel reads another encoding. */
    public static byte[] write(List<List<String>> rows, char separator) {
        return rows.stream()
                .map(row -> row.stream()
                        .map(cell -> cell.matches("[^\",;\t\r\n]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"')
                        .collect(Collectors.joining(String.valueOf(separator), "", "\r\n")))
                .collect(Collectors.joining("", "\uFEFF", ""))
                .getBytes(StandardCharsets.UTF_8);
    }
}
