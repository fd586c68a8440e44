package dev.sandtable.ship;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.FileTree;
import dev.sandtable.core.Hash;
import dev.sandtable.platform.UserFolders;
import java.io.BufferedInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLConnection;
import java.net.UnknownHostException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** An archive of a Java runtime, pinned by its SHA-256. */
record Download(String sha256, URI address) {
    private static final String TABLE = "runtimes.txt";
    private static final Pattern ROW = Pattern.compile("(\\S+)\\s+(\\p{XDigit}{64})\\s+((?:https?|file):\\S+)");
    private static final int PATIENCE_MILLIS = 20_000;

    /** The user's table, if there is one, replaces Sandtable's whole. */
    static Optional<Download> of(Target target) throws IOException {
        Path own = UserFolders.settings().resolve(TABLE);
        List<String> lines;
        try (InputStream in = Files.exists(own)
                ? Files.newInputStream(own)
                : Objects.requireNonNull(Download.class.getResourceAsStream(TABLE))) {
            lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(String::strip)
                    .toList();
        }
        for (int i = 0; i < lines.size(); i++) {
            Matcher row = ROW.matcher(lines.get(i));
            if (!row.matches() && !lines.get(i).matches("(#.*)?")) {
                throw new BadInput(own, i + 1, "the line is not a target, a SHA-256 and an address", "Correct it");
            }
            if (row.matches() && row.group(1).equals(target.id())) {
                try {
                    return Optional.of(new Download(row.group(2).toLowerCase(Locale.ROOT), new URI(row.group(3))));
                } catch (URISyntaxException e) {
                    throw new BadInput(own, i + 1, "the address is not a URL (" + e.getReason() + ")", "Correct it");
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the archive's top folder, unpacked in {@code scratch}. Nothing is unpacked before the hash is right. */
    Path unpackIn(Path scratch, Monitor monitor) throws IOException {
        Path archive = scratch.resolve("download");
        fetch(archive, monitor);
        Path root = Files.createDirectory(scratch.resolve("unpacked"));
        try {
            unpack(archive, root, () -> monitor.at("Unpacking the Java runtime", 0.8));
        } catch (IOException | InvalidPathException e) {
            throw refused("it cannot be unpacked (" + e.getMessage() + ")");
        }
        try (Stream<Path> listing = Files.list(root)) {
            List<Path> tops = listing.filter(Files::isDirectory).toList();
            return tops.size() == 1 ? tops.getFirst() : root;
        }
    }

    private void fetch(Path archive, Monitor monitor) throws IOException {
        String step = "Downloading the Java runtime";
        monitor.at(step, 0);
        try {
            URLConnection connection = address.toURL().openConnection();
            connection.setConnectTimeout(PATIENCE_MILLIS);
            connection.setReadTimeout(PATIENCE_MILLIS);
            try (InputStream in = connection.getInputStream();
                    OutputStream out = Files.newOutputStream(archive)) {
                long length = connection.getContentLengthLong();
                long done = 0;
                var chunk = new byte[1 << 16];
                for (int read = in.read(chunk); read >= 0; read = in.read(chunk)) {
                    out.write(chunk, 0, read);
                    done += read;
                    monitor.at(step, 0.8 * done / Math.max(length, done));
                }
                if (done < length) {
                    throw new IOException("it broke off after " + done + " of " + length + " bytes");
                }
            }
        } catch (IOException e) {
            String why = switch (e) {
                case UnknownHostException _ -> "the host is unknown";
                case FileNotFoundException _ -> "it is not there";
                default -> e.getMessage();
            };
            throw refused("it cannot be downloaded (" + why + ")");
        }
        try (var file = FileChannel.open(archive);
                Arena arena = Arena.ofConfined()) {
            Hash actual = Hash.of(file.map(FileChannel.MapMode.READ_ONLY, 0, file.size(), arena)
                    .asByteBuffer());
            if (!actual.hex().equals(sha256)) {
                throw refused("its SHA-256 is " + actual + " and should be " + sha256 + ", so it was discarded");
            }
        }
    }

    // A link becomes a copy, made last, so that nothing is ever written through one.
    private void unpack(Path archive, Path root, Runnable pulse) throws IOException {
        var links = new LinkedHashMap<Path, Path>();
        try (InputStream file = new BufferedInputStream(Files.newInputStream(archive), 1 << 16);
                org.apache.commons.compress.archivers.ArchiveInputStream<?> in =
                        address.toString().endsWith(".zip")
                                ? new org.apache.commons.compress.archivers.zip.ZipArchiveInputStream(file)
                                : new TarArchiveInputStream(new GZIPInputStream(file, 1 << 16))) {
            for (var entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                pulse.run();
                Path path = inside(root, root, entry.getName());
                if (entry instanceof TarArchiveEntry tar && (tar.isSymbolicLink() || tar.isLink())) {
                    links.put(path, inside(root, tar.isLink() ? root : path.resolveSibling(""), tar.getLinkName()));
                } else if (!entry.isDirectory()) {
                    Files.copy(in, FileTree.withParents(path));
                }
            }
        }
        for (var link : links.entrySet()) {
            if (Files.isRegularFile(link.getValue())) {
                Files.copy(link.getValue(), FileTree.withParents(link.getKey()));
            }
        }
    }

    private BadInput refused(String cause) {
        return new BadInput(address, cause, "Try again, or name a folder that holds the runtime, with --runtime");
    }

    private static Path inside(Path root, Path from, String name) throws IOException {
        Path path = from.resolve(name).normalize();
        if (!path.startsWith(root.normalize())) {
            throw new IOException(name + " leads out of its folder");
        }
        return path;
    }
}
