package dev.sandtable.bench;

import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A map in the format of the Moving AI Lab's benchmarks: a letter for each tile, row after row. */
record GridMap(int width, int height, List<String> rows) {
    private static final int LARGEST = 4096;
    private static final int HEADER = 4;
    private static final String LAND = ".GS";
    private static final char WATER = 'W';
    private static final String LETTERS = LAND + WATER + "@OT";
    private static final String FIX = "Give a .map file of the Moving AI benchmarks";

    /** A route that is wanted, with its published length. */
    record Scenario(int fromX, int fromZ, int toX, int toZ, double optimal) {}

    static GridMap read(Path file) {
        List<String> lines = lines(file);
        if (lines.size() < HEADER
                || !lines.getFirst().startsWith("type")
                || !lines.get(HEADER - 1).equals("map")) {
            throw new BadInput(file, "it does not start with the lines type, height, width and map", FIX);
        }
        int width = dimension(file, lines, "width");
        int height = dimension(file, lines, "height");
        List<String> rows =
                lines.stream().skip(HEADER).takeWhile(row -> !row.isEmpty()).toList();
        if (rows.size() != height) {
            throw new BadInput(file, "it has %d rows, but its height is %d".formatted(rows.size(), height), FIX);
        }
        for (int z = 0; z < height; z++) {
            String row = rows.get(z);
            if (row.length() != width) {
                throw new BadInput(
                        file,
                        HEADER + z + 1,
                        "the row has %d tiles, but the width is %d".formatted(row.length(), width),
                        FIX);
            }
            for (int x = 0; x < width; x++) {
                char letter = row.charAt(x);
                if (LETTERS.indexOf(letter) < 0) {
                    throw new BadInput(
                            file, HEADER + z + 1, "`" + letter + "` is no kind of terrain", "Use one of " + LETTERS);
                }
            }
        }
        return new GridMap(width, height, rows);
    }

    List<Scenario> scenarios(Path file) {
        List<String> lines = lines(file);
        var scenarios = new ArrayList<Scenario>();
        for (int line = 1; line < lines.size(); line++) {
            if (!lines.get(line).isEmpty()) {
                scenarios.add(scenario(file, line + 1, lines.get(line).split("\\s+", -1)));
            }
        }
        if (scenarios.isEmpty() || !lines.getFirst().startsWith("version")) {
            throw new BadInput(file, "it is not a version line followed by scenarios", "Give the map's .scen file");
        }
        return scenarios;
    }

    /** Water can be crossed, but not entered from land or left for it. */
    boolean isWater(int x, int z) {
        return rows.get(z).charAt(x) == WATER;
    }

    /** False off the map. */
    boolean isOpen(boolean afloat, int x, int z) {
        return holds(x, z) && (afloat ? isWater(x, z) : LAND.indexOf(rows.get(z).charAt(x)) >= 0);
    }

    private boolean holds(int x, int z) {
        return x >= 0 && z >= 0 && x < width && z < height;
    }

    /** Counts from the end, since the map's name may hold spaces. */
    private Scenario scenario(Path file, int line, String[] words) {
        String form = "Give bucket, map, width, height, start x and y, goal x and y, and length";
        if (words.length < 9) {
            throw new BadInput(file, line, "the scenario has " + words.length + " of its 9 columns", form);
        }
        Scenario scenario;
        try {
            int[] at = Arrays.stream(words, words.length - 5, words.length - 1)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            scenario = new Scenario(at[0], at[1], at[2], at[3], Double.parseDouble(words[words.length - 1]));
        } catch (NumberFormatException _) {
            throw new BadInput(file, line, "the scenario does not end in five numbers", form);
        }
        if (!Double.isFinite(scenario.optimal)) {
            throw new BadInput(file, line, "the scenario's length is not a finite number", form);
        }
        if (!holds(scenario.fromX, scenario.fromZ) || !holds(scenario.toX, scenario.toZ)) {
            throw new BadInput(
                    file,
                    line,
                    "the scenario leaves the map of %d by %d tiles".formatted(width, height),
                    "Give the scenarios that were made for this map");
        }
        return scenario;
    }

    private static int dimension(Path file, List<String> lines, String name) {
        return lines.subList(0, HEADER).stream()
                .filter(line -> line.matches(name + "\\s+\\d{1,9}"))
                .map(line -> Integer.parseInt(line.substring(name.length()).strip()))
                .filter(tiles -> tiles >= 1 && tiles <= LARGEST)
                .findFirst()
                .orElseThrow(() -> new BadInput(file, "its " + name + " is not a number from 1 to " + LARGEST, FIX));
    }

    private static List<String> lines(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1)
                    .lines()
                    .map(String::strip)
                    .toList();
        } catch (IOException e) {
            throw BadInput.io(file, "read", e);
        }
    }
}
