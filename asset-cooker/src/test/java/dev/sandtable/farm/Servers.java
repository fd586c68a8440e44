package dev.sandtable.farm;

import dev.sandtable.project.FarmSettings;
import dev.sandtable.project.StoreSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** One real store and one real Temporal server for all the tests of a JVM, each started when it is first wanted. */
public final class Servers {
    private static final AtomicInteger PREFIXES = new AtomicInteger();
    private static LocalServers servers;
    private static boolean storeRuns;
    private static boolean temporalRuns;

    private Servers() {}

    /** An empty store, which this JVM has the credentials for. */
    public static synchronized StoreSettings newStore() throws IOException, InterruptedException {
        if (!storeRuns) {
            servers().startStore();
            storeRuns = true;
        }
        StoreSettings all = servers.store();
        return new StoreSettings(all.location() + "/" + PREFIXES.incrementAndGet(), all.endpoint(), "", true);
    }

    public static synchronized FarmSettings farm() throws IOException, InterruptedException {
        if (!temporalRuns) {
            servers().startTemporal();
            temporalRuns = true;
        }
        return servers.farm();
    }

    static void giveCredentials() {
        System.setProperty("aws.accessKeyId", LocalServers.KEY);
        System.setProperty("aws.secretAccessKey", LocalServers.KEY);
        System.setProperty("aws.disableEc2Metadata", "true");
    }

    private static LocalServers servers() throws IOException {
        if (servers == null) {
            giveCredentials();
            Path folder = Files.createTempDirectory("servers");
            servers = new LocalServers(folder);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                servers.close();
                org.apache.commons.io.FileUtils.deleteQuietly(folder.toFile());
            }));
        }
        return servers;
    }
}
