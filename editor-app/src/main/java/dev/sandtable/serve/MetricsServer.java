package dev.sandtable.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.sandtable.core.BadInput;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.function.Supplier;

/** Answers {@code GET /metrics} on threads of its own, so that no scraper can hold up a turn. */
public final class MetricsServer implements AutoCloseable {
    private static final String PATH = "/metrics";

    static {
        // The JDK's server takes its limits only from these, and has none without them.
        System.setProperty("jdk.httpserver.maxConnections", "32");
        System.setProperty("sun.net.httpserver.maxReqTime", "10");
        System.setProperty("sun.net.httpserver.maxRspTime", "10");
    }

    private final HttpServer server;

    public MetricsServer(InetSocketAddress address, Supplier<String> text) {
        try {
            server = HttpServer.create(address, 0);
        } catch (IOException e) {
            throw new BadInput(
                    "",
                    "the metrics cannot be served on " + address.getHostString() + ":" + address.getPort() + ": "
                            + e.getMessage(),
                    "Give another address with --metrics, or --metrics off");
        }
        server.createContext("/", exchange -> answer(exchange, text));
        server.setExecutor(Thread::startVirtualThread);
        server.start();
    }

    public int port() {
        return server.getAddress().getPort();
    }

    private static void answer(HttpExchange exchange, Supplier<String> text) throws IOException {
        try (exchange) {
            if (!exchange.getRequestURI().getPath().equals(PATH)) {
                exchange.sendResponseHeaders(404, -1);
            } else if (!exchange.getRequestMethod().equals("GET")) {
                exchange.getResponseHeaders().set("Allow", "GET");
                exchange.sendResponseHeaders(405, -1);
            } else {
                byte[] body = text.get().getBytes(UTF_8);
                exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
                exchange.sendResponseHeaders(200, body.length);
                exchange.getResponseBody().write(body);
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
