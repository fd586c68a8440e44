package dev.sandtable.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sandtable.core.Hash;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Where Sandtable keeps things in a store. Any other name is somebody else's. */
public final class Layout {
    static final String RESULTS = "cooked/";
    /** Lists of the results that a cook wanted, one hash a line. A list's age is that of their last use. */
    static final String USES = "cooked-uses/";

    private static final Pattern OURS =
            Pattern.compile("[a-z-]+/([0-9a-f]{2})/(\\1[0-9a-f]{62}|" + FolderStore.DRAFT + "[0-9a-f]{1,16})");

    private Layout() {}

    public static String result(Hash name) {
        return in(RESULTS, name.hex());
    }

    public static void recordUse(SharedStore store, Collection<Hash> results) throws IOException {
        String list = results.stream().map(Hash::hex).sorted().collect(Collectors.joining("\n"));
        store.put(in(USES, Hash.of(list).hex()), list.getBytes(US_ASCII));
    }

    /** The names in a list of uses. */
    static List<String> used(byte[] list) {
        return new String(list, US_ASCII)
                .lines()
                .filter(line -> line.length() == 64)
                .map(hex -> in(RESULTS, hex))
                .toList();
    }

    /** Whether a name in one of Sandtable's folders is one that it gives. */
    static boolean isOurs(String name) {
        return OURS.matcher(name).matches();
    }

    private static String in(String folder, String hex) {
        return folder + hex.substring(0, 2) + "/" + hex;
    }
}
