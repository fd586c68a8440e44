package dev.sandtable.ship;

import dev.sandtable.catalog.Catalog;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.Spelling;
import dev.sandtable.level.Level;
import dev.sandtable.project.Project;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The levels that were chosen for a game, and those that they or its code lead to. */
final class ChosenLevels {
    private ChosenLevels() {}

    /** The first is the one to start on: the project's start level if it is chosen. None chosen means all. */
    static Map<String, Level> read(
            Project project, List<String> chosen, Catalog catalog, List<CodeNames> code, Runnable pulse) {
        List<String> all = project.levelNames();
        chosen.forEach(
                name -> require(name, all, Project.SETTINGS_FILE, "there is no level \"" + name + "\" to package"));
        String start = project.settings().startLevel();
        var waiting = new ArrayDeque<>(chosen.isEmpty() ? all : chosen);
        if (chosen.isEmpty() || chosen.contains(start)) {
            waiting.addFirst(start);
        }
        for (CodeNames names : code) {
            for (CodeNames.Name next : names.levels()) {
                if (next.isExact() && !next.recipe().isEmpty()) {
                    require(
                            next.recipe(),
                            all,
                            names.file(),
                            "it leads to the level \"" + next.recipe() + "\", which does not exist");
                }
                if (!next.equals(CodeNames.Name.ANY)) {
                    all.stream().filter(next.matcher()).forEach(waiting::add);
                } else if (!chosen.isEmpty()) {
                    Log.warn(names.file()
                            + " works out its next level as the game runs. Choose every level that it may lead to.");
                }
            }
        }
        var levels = new LinkedHashMap<String, Level>();
        while (!waiting.isEmpty()) {
            String name = waiting.removeFirst();
            if (!levels.containsKey(name)) {
                pulse.run();
                Level level = project.readLevelToPlay(name, catalog);
                levels.put(name, level);
                level.mission().texts().filter(all::contains).forEach(waiting::add);
            }
        }
        return levels;
    }

    private static void require(String name, List<String> all, String file, String cause) {
        if (!all.contains(name)) {
            throw new BadInput(file, cause, Spelling.hint(name, all));
        }
    }
}
