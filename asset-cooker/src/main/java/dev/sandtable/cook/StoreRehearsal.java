package dev.sandtable.cook;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.sandtable.core.FileTree;
import dev.sandtable.project.CacheSettings;
import dev.sandtable.project.Project;
import dev.sandtable.project.StoreSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Has the build's cook fill a bucket in its own memory and cook from it, so that the {@link WarmStart} covers a fresh clone's classes too. */
public final class StoreRehearsal {
    private static final byte[] ABSENT = "<Error><Code>NoSuchKey</Code></Error>".getBytes(StandardCharsets.UTF_8);

    private final Map<String, byte[]> objects = new ConcurrentHashMap<>();

    private StoreRehearsal() {}

    /** Does nothing in any other cook. */
    public static void beforeCooking(Project project) {
        if (WarmStart.isRecording()) {
            // These come first among the places where credentials are sought.
            System.setProperty("aws.accessKeyId", "rehearsal");
            System.setProperty("aws.secretAccessKey", "rehearsal");
            try {
                new StoreRehearsal().run(project);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private void run(Project project) throws IOException {
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::answer);
        server.start();
        String endpoint = "http://" + server.getAddress().getHostString() + ":"
                + server.getAddress().getPort();
        Sharing sharing = Sharing.of(new StoreSettings("s3://rehearsal", endpoint, "", true));
        SourceTree tree = SourceTree.of(project);
        Path spare = project.workFolder().resolve("rehearsal");
        try {
            for (Path cache : List.of(Cooker.cacheOf(project), spare)) {
                try (var cooker = new Cooker(tree, new IncrementalCook(tree, cache, CacheSettings.DEFAULT, sharing))) {
                    cooker.cookAll(Cooker.Progress.NONE);
                    cooker.flush();
                }
            }
        } finally {
            server.stop(0);
            FileTree.discard(spare);
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String name = exchange.getRequestURI().getPath();
            if (exchange.getRequestMethod().equals("PUT")) {
                objects.put(name, exchange.getRequestBody().readAllBytes());
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, -1);
            } else {
                byte[] body = objects.getOrDefault(name, ABSENT);
                exchange.sendResponseHeaders(
                        objects.containsKey(name) ? HttpURLConnection.HTTP_OK : HttpURLConnection.HTTP_NOT_FOUND,
                        body.length);
                exchange.getResponseBody().write(body);
            }
        }
    }
}
