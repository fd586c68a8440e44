package dev.sandtable.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.asset.AssetPath;
import dev.sandtable.asset.Font;
import dev.sandtable.cook.SourceTree;
import dev.sandtable.core.BadInput;
import dev.sandtable.project.Project;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The files of a build's {@code licences/} folder. */
public final class Licences {
    static final String FOLDER = "licences/";
    private static final Pattern IN_JAR =
            Pattern.compile("(?i)META-INF/.*(licen[cs]e|notice|copying).*(?<!/|\\.class)");
    private static final Pattern IN_PROJECT = Pattern.compile(
            "(?i)(.*[ ._-])?(licen[cs]es?|copying|copyright|credits|notice|attributions?|authors|ofl)([ _-][^.]*)?(\\.(txt|md|rst|html?))?");
    private static final Pattern INCLUDE = Pattern.compile("(?m)^@([\\w.-]+)$");
    private static final String RULE = "=".repeat(78) + "\n";
    private static final long LARGEST_TEXT = 4 << 20;

    private Licences() {}

    /** Those of the libraries, the engine's font and the Java runtime. */
    static List<Entry> ofEngine(TargetFiles files) throws IOException {
        var entries = new ArrayList<Entry>();
        for (Path jar : files.jars()) {
            String name = FOLDER + "libraries/" + artifactOf(jar) + ".txt";
            if (entries.stream().noneMatch(entry -> entry.name().equals(name))) {
                entries.add(Entry.of(name, ofLibrary(jar)));
            }
        }
        entries.add(Entry.of(
                FOLDER + "libraries/inter-font.txt",
                resource(Font.class, "standard.font.LICENSE.txt").orElseThrow()));
        entries.add(Entry.of(
                FOLDER + "java.txt",
                files.entries().stream()
                        .map(Entry::name)
                        .filter(name -> name.contains("/legal/"))
                        .sorted()
                        .collect(Collectors.joining(
                                "\n",
                                "The licences of the Java runtime are in these files of the game's folder:\n\n",
                                "\n"))));
        return entries;
    }

    /** The texts in a jar, and those kept here for a library whose jar has none. Throws {@link BadInput} if there are none. */
    public static String ofLibrary(Path jar) throws IOException {
        var text = new StringBuilder(
                kept(artifactOf(jar).replaceFirst("^netty-.*", "netty")).orElse(""));
        try (var zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (IN_JAR.matcher(entry.getName()).matches()) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        text.append(heading(entry.getName()))
                                .append(new String(in.readAllBytes(), UTF_8))
                                .append('\n');
                    }
                }
            }
        }
        if (text.isEmpty()) {
            throw new BadInput(
                    jar,
                    "this library's licence is not known",
                    "Add it to Sandtable as ship/licences/" + artifactOf(jar) + ".txt");
        }
        return text.toString();
    }

    private static String artifactOf(Path jar) {
        return String.valueOf(jar.getFileName()).replaceFirst("(-\\d.*)?\\.jar$", "");
    }

    /** A line such as {@code @MIT} stands for that text. */
    private static Optional<String> kept(String name) {
        return resource(Licences.class, "licences/" + name + ".txt")
                .map(text -> INCLUDE.matcher(text)
                        .replaceAll(line ->
                                Matcher.quoteReplacement(kept(line.group(1)).orElseThrow())));
    }

    private static Optional<String> resource(Class<?> beside, String name) {
        try (InputStream in = beside.getResourceAsStream(name)) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The licence files in the project's folder, and in each folder from there down to a shipped file. */
    static List<Entry> ofProject(Project project, Collection<AssetPath> shipped) throws IOException {
        var folders = new TreeSet<>(List.of(""));
        for (AssetPath path : shipped) {
            for (int slash = path.text().indexOf('/');
                    slash > 0;
                    slash = path.text().indexOf('/', slash + 1)) {
                folders.add(path.text().substring(0, slash + 1));
            }
        }
        var texts = new ByteArrayOutputStream();
        for (String folder : folders) {
            String[] names = Objects.requireNonNullElse(
                    project.root().resolve(folder).toFile().list(), new String[0]);
            Arrays.sort(names);
            for (String name : names) {
                Path file = project.root().resolve(folder + name);
                // A link could publish any file of the user's.
                if (IN_PROJECT.matcher(name).matches()
                        && !SourceTree.isIgnored(name)
                        && Files.isRegularFile(file)
                        && (!Files.isSymbolicLink(file)
                                || file.toRealPath().startsWith(project.root().toRealPath()))) {
                    if (Files.size(file) > LARGEST_TEXT) {
                        throw new BadInput(
                                folder + name,
                                "it is over 4 MiB, which is too large for a licence",
                                "Rename or shorten it");
                    }
                    texts.write(heading(folder + name).getBytes(UTF_8));
                    texts.write(Files.readAllBytes(file));
                    texts.write('\n');
                }
            }
        }
        return texts.size() == 0 ? List.of() : List.of(Entry.of(FOLDER + "game-and-art.txt", texts.toByteArray()));
    }

    private static String heading(String name) {
        return RULE + name + "\n" + RULE;
    }
}
