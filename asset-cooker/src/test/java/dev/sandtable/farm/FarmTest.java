package dev.sandtable.farm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.project.Installation;
import dev.sandtable.project.Memory;
import io.temporal.api.common.v1.Payload;
import io.temporal.api.history.v1.History;
import io.temporal.api.history.v1.HistoryEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class FarmTest {
    @TempDir
    Path folder;

    private Rig rig;

    @BeforeEach
    void connect() throws Exception {
        rig = new Rig(folder, Servers.newStore(), Servers.farm(), Map.of());
    }

    @AfterEach
    void disconnect() {
        rig.close();
    }

    private void assertWhole(Rig.Client client, int batches) throws Exception {
        assertThat(client.end().get()).isTrue();
        assertThat(client.heard()).containsExactlyInAnyOrderElementsOf(Rig.results(batches));
    }

    private Farm.Progress progress() {
        return rig.farm.progress(rig.ticket).orElseThrow();
    }

    private String workflow() {
        return Memory.recall(rig.ticket, Farm.Ticket.class).workflow();
    }

    @Test
    void aClientThatLeavesPicksTheRunUpWhileItRunsAndAfterItHasFinished() throws Exception {
        rig.worker(5);
        for (int visit = 0; visit < 2; visit++) {
            Rig.Client client = rig.client(5);
            Rig.until(() -> client.heard().size() == Rig.FREE);
            client.thread().interrupt();
            assertThatThrownBy(client.end()::get).hasCauseInstanceOf(InterruptedException.class);
        }
        assertThat(progress()).extracting("state", "done", "batches").containsExactly(Farm.State.RUNNING, Rig.FREE, 5);
        assertThat(progress().workers()).isPositive();
        rig.release();
        Rig.until(() -> progress().state() == Farm.State.COMPLETE);

        assertWhole(rig.client(5), 5);
        assertThat(rig.plans).hasValue(1);
        assertThat(rig.logged("is done")).isEqualTo(5);
        assertThat(rig.ticket).doesNotExist();
    }

    @Test
    void twoClientsThatStartAtOnceOnOneTicketShareOneRun() throws Exception {
        rig.worker(8);
        List<Rig.Client> clients = List.of(rig.client(4), rig.client(4));
        Rig.until(() -> clients.stream().allMatch(client -> client.heard().size() == Rig.FREE));
        rig.release();

        for (Rig.Client client : clients) {
            assertWhole(client, 4);
        }
        assertThat(rig.logged("is done")).isEqualTo(4);
    }

    @Test
    void aClientThatWantsAnotherRunEndsTheFirstAndKeepsItsOwnTicket() throws Exception {
        rig.worker(8);
        Rig.Client old = rig.client("old", 3);
        Rig.until(() -> old.heard().size() == Rig.FREE);
        Rig.Client young = rig.client("young", 4);

        assertThat(old.end().get()).isFalse();
        Rig.until(() -> young.heard().size() == Rig.FREE);
        assertThat(progress().batches()).isEqualTo(4);
        rig.release();
        assertWhole(young, 4);
    }

    @Test
    void aRefusedBatchEndsTheRunWithItsMessageAndIsNotTriedAgain() {
        rig.worker(2, batch -> {
            if (batch == 1) {
                throw new BadInput("a.png", "it is torn", "Mend it");
            }
        });

        assertThatThrownBy(rig.client(2).end()::get)
                .cause()
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a.png: it is torn");
        assertThat(rig.logged("failed")).isEqualTo(1);
        assertThat(rig.ticket).doesNotExist();
    }

    @Test
    @Tag("slow")
    void aBatchThatCrashesIsTriedThriceAndOneThatStumblesGoesOn() {
        Set<Integer> stumbled = ConcurrentHashMap.newKeySet();
        rig.worker(2, batch -> {
            if (batch == 1) {
                throw new IllegalStateException("a bug");
            } else if (stumbled.add(batch)) {
                throw new IOException("a hiccup");
            }
        });
        Rig.Client client = rig.client(2);

        assertThatThrownBy(client.end()::get).hasMessageContaining("a bug");
        assertThat(rig.logged("a bug")).isEqualTo(3);
        assertThat(client.heard()).containsExactly("batch 0");
    }

    @Test
    @Tag("slow")
    void aCancelStopsTheBatchesThatAreRunningAndStartsNoMore() throws Exception {
        rig.worker(2);
        Rig.Client client = rig.client(9);
        Rig.until(() -> rig.held().size() == 2);

        assertThat(rig.farm.cancel(rig.ticket)).isTrue();
        assertThat(client.end().get()).isFalse();
        Rig.until(() -> rig.logged("no longer wanted") == 2);
        Rig.until(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().startsWith("batch ")));
        assertThat(rig.held()).hasSize(2);
        assertThat(rig.farm.cancel(rig.ticket)).isFalse();
    }

    @Test
    @Tag("slow")
    void aWorkerThatIsStoppedHandsItsBatchBackWithoutATimeout() throws Exception {
        FarmWorker first = rig.worker(3);
        Rig.Client client = rig.client(3);
        Rig.until(() -> client.heard().size() == Rig.FREE && rig.held().size() == 1);
        String workflow = workflow();
        first.close();
        rig.release();
        rig.worker(1);

        assertWhole(client, 3);
        assertThat(history(workflow).getEventsList())
                .map(event -> event.getActivityTaskStartedEventAttributes()
                        .getLastFailure()
                        .getMessage())
                .containsOnlyOnce("its worker was stopped");
    }

    @Test
    @Tag("slow")
    void aWorkerKilledInTheMiddleOfABatchLosesNothing() throws Exception {
        Process doomed = rig.workerProcess(Installation.home());
        Rig.Client client = rig.client(6);
        Rig.until(() -> rig.held().size() == 1);
        doomed.destroyForcibly().waitFor();
        rig.release();
        rig.worker(2);

        assertWhole(client, 6);
        assertThat(rig.logged("Batch " + rig.held().getFirst() + " ")).isEqualTo(1);
    }

    @Test
    @Tag("slow")
    void aHundredThousandJobsStayUnderTemporalsWarningsAndOnlyHashesPass() throws Exception {
        int batches = Plan.MOST_BATCHES;
        assertThat(Math.ceilDiv(100_000, Plan.batchSize(100_000, 1))).isLessThanOrEqualTo(batches);
        rig.release();
        Rig.Client client = rig.client(batches);
        Rig.until(() -> Files.exists(rig.ticket));
        String workflow = workflow();
        long start = System.nanoTime();
        rig.worker(2);
        assertWhole(client, batches);
        long millis = (System.nanoTime() - start) / 1_000_000;

        History history = history(workflow);
        int pending = 0;
        int mostPending = 0;
        for (HistoryEvent event : history.getEventsList()) {
            pending += event.hasActivityTaskScheduledEventAttributes()
                    ? 1
                    : event.hasActivityTaskCompletedEventAttributes() ? -1 : 0;
            mostPending = Math.max(mostPending, pending);
        }
        List<Payload> payloads = history.getEventsList().stream()
                .flatMap(event -> Stream.of(
                        event.getWorkflowExecutionStartedEventAttributes().getInput(),
                        event.getActivityTaskScheduledEventAttributes().getInput(),
                        event.getActivityTaskCompletedEventAttributes().getResult()))
                .flatMap(some -> some.getPayloadsList().stream())
                .toList();
        int largest =
                payloads.stream().mapToInt(Payload::getSerializedSize).max().orElseThrow();
        int scheduling = history.getEventsList().stream()
                .filter(HistoryEvent::hasActivityTaskScheduledEventAttributes)
                .mapToInt(HistoryEvent::getSerializedSize)
                .sum();
        System.out.printf(
                "%d events, %d bytes, %d pending, payloads up to %d bytes, %d bytes to schedule, %d ms%n",
                history.getEventsCount(), history.getSerializedSize(), mostPending, largest, scheduling, millis);
        assertThat(history.getEventsCount()).isBetween(3 * batches, 10_240);
        assertThat(history.getSerializedSize()).isLessThan(10_000_000);
        assertThat(mostPending).isLessThan(2000);
        assertThat(largest).isLessThan(256_000);
        assertThat(scheduling).isLessThan(4_000_000);
        assertThat(payloads)
                .hasSize(3 + 4 * batches)
                .map(payload -> payload.getData().toStringUtf8())
                .allMatch(text -> text.matches(
                        "\"gated\"|\\d+|\"H\"|\\{\"batch\":\\d+,\"result\":\"H\"}".replace("H", "\\p{XDigit}{32,64}")));
    }

    private static History history(String workflow) throws Exception {
        try (var temporal = new Temporal(Servers.farm(), Map.of())) {
            return temporal.client.fetchHistory(workflow).getHistory();
        }
    }
}
