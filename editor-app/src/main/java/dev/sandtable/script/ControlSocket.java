package dev.sandtable.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.BadInput;
import dev.sandtable.core.Log;
import dev.sandtable.core.schema.Json;
import dev.sandtable.project.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Serves an open editor's verbs to its user's other programs. Each client has a thread, which alone waits for it. */
public final class ControlSocket implements AutoCloseable {
    static final int MOST_CLIENTS = 16;

    /** For the answer to the verb that closed the project. */
    private static final long FAREWELL_MILLIS = 500;

    private final Service service;
    private final Project project;
    private final ServerSocketChannel server;
    private final Listing listing;
    private final Set<SocketChannel> clients = ConcurrentHashMap.newKeySet();

    private ControlSocket(Service service, Project project, ServerSocketChannel server, Listing listing) {
        this.service = service;
        this.project = project;
        this.server = server;
        this.listing = listing;
    }

    /** Empty, with a warning in the log, where there can be no socket: the editor works without. */
    public static Optional<ControlSocket> open(Service service) {
        try {
            ControlSocket socket = bind(service, service.workspace().state().project());
            Thread.ofPlatform().name("control socket").daemon().start(socket::accept);
            return Optional.of(socket);
        } catch (IOException e) {
            Log.warn("Scripts cannot attach. "
                    + BadInput.io("The control socket", "opened", e).problem());
        } catch (BadInput e) {
            Log.warn("Scripts cannot attach. " + e.problem());
        }
        return Optional.empty();
    }

    private static ControlSocket bind(Service service, Project project) throws IOException {
        var _ = Listing.of(project);
        Path folder = PrivateFolder.create();
        Path file = folder.resolve(Listing.SOCKET_NAME);
        ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            server.bind(UnixDomainSocketAddress.of(file));
            return new ControlSocket(service, project, server, Listing.post(project, file));
        } catch (IOException e) {
            server.close();
            Files.deleteIfExists(file);
            Files.delete(folder);
            throw e;
        }
    }

    private void accept() {
        while (server.isOpen()) {
            try {
                SocketChannel client = server.accept();
                if (clients.size() < MOST_CLIENTS) {
                    clients.add(client);
                    Thread.ofPlatform().name("script").daemon().start(() -> serve(client));
                } else {
                    turnAway(client);
                }
            } catch (IOException _) {
                // Closed, or out of file handles for now.
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
            }
        }
    }

    /** One short line fits in a new socket's buffer, so this never waits. */
    private static void turnAway(SocketChannel client) {
        try (client) {
            send(
                    client,
                    JsonRpc.error(
                                    Json.NULL,
                                    JsonRpc.REFUSED,
                                    "The editor has " + MOST_CLIENTS
                                            + " scripts attached already. Close one, and connect again.")
                            .toString());
        } catch (IOException | UncheckedIOException _) {
            // It has gone already.
        }
    }

    private void serve(SocketChannel client) {
        try (client) {
            JsonRpc.serve(service, project.root(), Channels.newInputStream(client), line -> send(client, line));
        } catch (IOException | UncheckedIOException _) {
            // A client may leave at any moment.
        } finally {
            clients.remove(client);
        }
    }

    private static void send(SocketChannel client, String line) {
        ByteBuffer bytes = UTF_8.encode(line + "\n");
        synchronized (client) {
            try {
                while (bytes.hasRemaining()) {
                    client.write(bytes);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Waits for no client. */
    @Override
    public void close() {
        try {
            server.close();
            listing.withdraw(project);
        } catch (IOException e) {
            Log.warn(BadInput.io(listing.socket(), "removed", e).problem().toString());
        }
        CompletableFuture.delayedExecutor(FAREWELL_MILLIS, TimeUnit.MILLISECONDS)
                .execute(() -> {
                    for (SocketChannel client : clients) {
                        try {
                            client.close();
                        } catch (IOException _) {
                            // It is closed all the same.
                        }
                    }
                });
    }
}
