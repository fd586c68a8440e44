package dev.sandtable.importer.convert;

import dev.sandtable.importer.MachineFault;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Finds the user's Blender. */
public final class Blender {
    private static final String VARIABLE = "SANDTABLE_BLENDER";

    private Blender() {}

    /** The program's path. Throws {@link MachineFault}, naming {@code wantedFor}, if there is none. */
    public static String locate(Object wantedFor, Map<String, String> environment) {
        String chosen = environment.getOrDefault(VARIABLE, "");
        if (!chosen.isEmpty()) {
            if (!runs(new File(chosen).getAbsoluteFile())) {
                throw new MachineFault(
                        wantedFor,
                        VARIABLE + " is " + chosen + ", which is not a program",
                        "Set it to Blender's program file, or unset it");
            }
            return new File(chosen).getAbsolutePath();
        }
        return usualPlaces(environment).stream()
                .filter(Blender::runs)
                .findFirst()
                .orElseThrow(() -> new MachineFault(
                        wantedFor,
                        "Blender is not installed",
                        "Install it from https://www.blender.org, or set " + VARIABLE + " to its program file"))
                .getPath();
    }

    private static List<File> usualPlaces(Map<String, String> environment) {
        var places = new ArrayList<File>();
        String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
        for (String folder : path.split(File.pathSeparator, -1)) {
            places.add(new File(folder, "blender"));
            places.add(new File(folder, "blender.exe"));
        }
        File[] versions = new File(environment.getOrDefault("ProgramFiles", "C:/Program Files"), "Blender Foundation")
                .listFiles();
        if (versions != null) {
            Arrays.stream(versions)
                    .sorted(Comparator.reverseOrder())
                    .forEach(folder -> places.add(new File(folder, "blender.exe")));
        }
        places.add(new File("C:/Program Files (x86)/Steam/steamapps/common/Blender/blender.exe"));
        places.add(new File("/Applications/Blender.app/Contents/MacOS/Blender"));
        places.add(new File(System.getProperty("user.home"), "Applications/Blender.app/Contents/MacOS/Blender"));
        places.add(new File("/snap/bin/blender"));
        places.add(new File("/opt/blender/blender"));
        return places;
    }

    private static boolean runs(File file) {
        return file.isAbsolute() && file.isFile() && file.canExecute();
    }
}
