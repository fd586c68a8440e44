package dev.sandtable.project;

import dev.sandtable.core.BadInput;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rule for names of levels and types, which become file names on every system. */
public final class FileNames {
    private static final int LONGEST = 60;
    private static final Pattern FORBIDDEN = Pattern.compile("[\\p{Cntrl}/\\\\:*?\"<>|]");
    private static final Pattern DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private FileNames() {}

    /** Why a name will not do, as a clause in lower case. */
    public static Optional<String> fault(String name) {
        if (name.isBlank()) {
            return Optional.of("the name is empty");
        } else if (name.length() > LONGEST) {
            return Optional.of("the name is longer than " + LONGEST + " characters");
        } else if (FORBIDDEN.matcher(name).find()) {
            return Optional.of("a name cannot hold / \\ : * ? \" < > or |");
        } else if (!name.equals(name.strip()) || name.startsWith(".") || name.endsWith(".")) {
            return Optional.of("a name cannot start or end with a space or a full stop");
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".level")) {
            return Optional.of("a level's name goes without \".level\"");
        } else if (DEVICE.matcher(name).matches()) {
            return Optional.of("Windows reserves that name");
        }
        return Optional.empty();
    }

    /** Throws {@link BadInput} unless the name is fit and, ignoring case, not among {@code taken}. */
    public static void requireNew(String name, Collection<String> taken) {
        Optional<String> fault = fault(name)
                .or(() ->
                        taken.stream().filter(name::equalsIgnoreCase).findAny().map(_ -> "that name is taken"));
        if (fault.isPresent()) {
            throw new BadInput(name.isBlank() ? "" : name, fault.get(), "Choose another name");
        }
    }

    /** A fit name near {@code wanted} that, ignoring case, is not among {@code taken}. */
    public static String free(String wanted, Collection<String> taken) {
        String stem = FORBIDDEN.matcher(wanted).replaceAll("_").replace('.', '_');
        stem = stem.substring(0, Math.min(stem.length(), LONGEST - 8)).strip();
        stem = fault(stem).isEmpty() ? stem : stem + "_";
        String name = stem;
        for (int number = 2; taken.stream().anyMatch(name::equalsIgnoreCase); number++) {
            name = stem + "_" + number;
        }
        return name;
    }
}
