package dev.sandtable.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.api.Default;
import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.Json;
import dev.sandtable.project.Memory;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * An open editor's note in the project's work folder, by which other programs find its socket.
 *
 * @param project the project's real path, which tells a note that was copied along with its folder
 */
public record Listing(
        @Default("1") int version,
        @Default("0") long pid,
        @Default("") String socket,
        @Default("") String project) {
    static final String SOCKET_NAME = "rpc";

    /** The editors that have this project open, by process id. Clears away what crashed ones have left. */
    public static List<Listing> of(Project project) {
        var found = new ArrayList<Listing>();
        try (DirectoryStream<Path> notes = Files.newDirectoryStream(folder(project), "*.json")) {
            for (Path note : notes) {
                Listing listing = Memory.recall(note, Listing.class);
                if (listing.isTrusted(project)) {
                    if (listing.isAlive()) {
                        found.add(listing);
                    } else {
                        listing.withdraw(project);
                    }
                } else if (listing.version() == 1
                        && ProcessHandle.of(listing.pid()).isEmpty()) {
                    Files.deleteIfExists(note);
                }
            }
        } catch (NoSuchFileException _) {
            return List.of();
        } catch (IOException e) {
            throw BadInput.io(folder(project), "read", e);
        }
        return found.stream().sorted(Comparator.comparingLong(Listing::pid)).toList();
    }

    static Listing post(Project project, Path socket) throws IOException {
        var listing = new Listing(
                1,
                ProcessHandle.current().pid(),
                socket.toString(),
                project.root().toRealPath().toString());
        AtomicFile.write(listing.note(project), (Json.write(listing) + "\n").getBytes(UTF_8));
        return listing;
    }

    /** Removes the note, the socket and its folder. */
    void withdraw(Project project) throws IOException {
        Files.deleteIfExists(Path.of(socket));
        Files.deleteIfExists(home());
        Files.deleteIfExists(note(project));
    }

    public SocketChannel connect() throws IOException {
        return SocketChannel.open(UnixDomainSocketAddress.of(socket));
    }

    /** Anyone who can write to the project can leave a note, so it may lead only to a folder of this user's. */
    private boolean isTrusted(Project open) throws IOException {
        try {
            return version == 1
                    && project.equals(open.root().toRealPath().toString())
                    && Path.of(socket).isAbsolute()
                    && Path.of(socket).endsWith(SOCKET_NAME)
                    && PrivateFolder.isOurs(home());
        } catch (InvalidPathException _) {
            return false;
        }
    }

    /** A process id may have been used again, so it asks the socket, without waiting for it. */
    private boolean isAlive() throws IOException {
        try (SocketChannel probe = SocketChannel.open(StandardProtocolFamily.UNIX)) {
            probe.configureBlocking(false);
            probe.connect(UnixDomainSocketAddress.of(socket));
            return true;
        } catch (ConnectException _) {
            return false;
        } catch (SocketException _) {
            return Files.exists(Path.of(socket));
        }
    }

    private Path home() {
        return Objects.requireNonNull(Path.of(socket).getParent());
    }

    private Path note(Project open) {
        return folder(open).resolve(home().getFileName() + ".json");
    }

    private static Path folder(Project project) {
        return project.workFolder().resolve("sockets");
    }
}
