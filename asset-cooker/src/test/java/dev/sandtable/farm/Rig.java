package dev.sandtable.farm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.Hash;
import dev.sandtable.core.Log;
import dev.sandtable.project.FarmSettings;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Project;
import dev.sandtable.project.StoreSettings;
import dev.sandtable.store.SharedStore;
import dev.sandtable.store.Vault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** A project with a farm, its clients and its workers. Batches from {@link #FREE} on wait until {@link #release}, in any process. */
final class Rig implements AutoCloseable {
    static final int FREE = 2;

    final Path ticket;
    final Farm farm;
    final AtomicInteger plans = new AtomicInteger();
    final List<String> log = new CopyOnWriteArrayList<>();

    private final Path folder;
    private final FarmSettings address;
    private final StoreSettings store;
    private final Map<String, String> environment;
    private final Deque<Runnable> closers = new ArrayDeque<>();

    Rig(Path folder, StoreSettings store, FarmSettings address, Map<String, String> environment) throws IOException {
        this.folder = folder;
        this.store = store;
        this.address = address;
        this.environment = environment;
        ticket = folder.resolve("ticket.json");
        Files.writeString(
                folder.resolve("sandtable.toml"), """
                version = 1
                name = "Farmed"
                startLevel = "none"
                store = { location = "%s", endpoint = "%s" }
                farm = { address = "%s" }
                """.formatted(store.location(), store.endpoint(), address.address()));
        farm = Farm.of(Project.open(folder), environment);
        closers.push(farm::close);
        closers.push(() -> farm.cancel(ticket));
        closers.push(Log.listen(entry -> log.add(entry.text())));
    }

    static List<String> results(int batches) {
        return IntStream.range(0, batches).mapToObj(batch -> "batch " + batch).toList();
    }

    static void until(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(20);
        }
    }

    Client client(int batches) {
        return client("same", batches);
    }

    Client client(String identity, int batches) {
        var heard = new CopyOnWriteArrayList<String>();
        Farm.Planner planner = () -> {
            plans.incrementAndGet();
            return new Plan(farm.vault().put(folder.toString().getBytes(UTF_8)), batches);
        };
        var end = new FutureTask<>(() -> farm.run(
                ticket,
                "gated",
                Hash.of(identity),
                planner,
                (_, _, result) -> heard.add(new String(farm.vault().get(result), UTF_8))));
        Thread thread = Thread.ofPlatform().daemon().start(end);
        closers.push(thread::interrupt);
        return new Client(thread, end, heard);
    }

    record Client(Thread thread, FutureTask<Boolean> end, List<String> heard) {}

    FarmWorker worker(int slots) {
        return worker(slots, _ -> {});
    }

    FarmWorker worker(int slots, Fault fault) {
        var worker = new FarmWorker(
                new Temporal(address, environment),
                farm.vault(),
                List.of(new Gated(farm.vault(), fault)),
                slots,
                log::add);
        closers.push(worker::close);
        return worker;
    }

    /** Returns once it has joined. {@code home} gives its version. */
    Process workerProcess(Path home) throws IOException {
        Process process = Tether.start(new ProcessBuilder(
                        Installation.java().toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dsandtable.home=" + home,
                        "-Daws.accessKeyId=" + LocalServers.KEY,
                        "-Daws.secretAccessKey=" + LocalServers.KEY,
                        "-Daws.disableEc2Metadata=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Rig.class.getName(),
                        address.address(),
                        store.location(),
                        store.endpoint())
                .redirectError(folder.resolve("worker.log").toFile()));
        closers.push(process::destroyForcibly);
        if (process.getInputStream().read() < 0) {
            throw new AssertionError(Files.readString(folder.resolve("worker.log")));
        }
        return process;
    }

    public static void main(String[] args) throws InterruptedException {
        var vault = new Vault(SharedStore.open(new StoreSettings(args[1], args[2], "", true), Path.of("")));
        try (var _ = new FarmWorker(
                new FarmSettings(args[0], "default", false), vault, List.of(new Gated(vault, _ -> {})), 1)) {
            System.out.println();
            Thread.sleep(Long.MAX_VALUE);
        }
    }

    void release() throws IOException {
        Files.createFile(folder.resolve("released"));
    }

    /** The batches that have begun to wait, once for each time. */
    List<String> held() {
        return java.util.Arrays.stream(folder.toFile().list())
                .filter(name -> name.startsWith("held-"))
                .map(name -> name.replaceAll("held-|-.*", ""))
                .toList();
    }

    long logged(String words) {
        return log.stream().filter(line -> line.contains(words)).count();
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }

    interface Fault {
        void strike(int batch) throws IOException;
    }

    private record Gated(Vault vault, Fault fault) implements Work {
        @Override
        public String kind() {
            return "gated";
        }

        @Override
        public byte[] run(Hash plan, int batch) throws IOException, InterruptedException {
            Path folder = Path.of(new String(vault.get(plan), UTF_8));
            fault.strike(batch);
            if (batch >= FREE && !Files.exists(folder.resolve("released"))) {
                Files.createTempFile(folder, "held-" + batch + "-", "");
                while (!Files.exists(folder.resolve("released"))) {
                    Thread.sleep(20);
                }
            }
            return ("batch " + batch).getBytes(UTF_8);
        }
    }
}
