package dev.sandtable.serve;

import dev.sandtable.net.relay.Relay;
import dev.sandtable.net.relay.Stats;
import dev.sandtable.net.wire.Reason;
import java.math.BigDecimal;
import java.util.Locale;

/** A relay's figures in Prometheus's text format. No name or label comes from a client. */
public final class Metrics {
    private static final String PREFIX = "sandtable_relay_";

    private final StringBuilder text = new StringBuilder();

    private Metrics() {}

    public static String of(Stats stats, Relay.Capacity capacity, long lostLogLines) {
        var out = new Metrics();
        out.gauge("rooms", "Rooms that are open.", stats.rooms());
        out.gauge("rooms_limit", "The most rooms.", capacity.rooms());
        out.gauge("connections", "Clients that are connected.", stats.clients());
        out.gauge("connections_limit", "The most connections.", capacity.connections());
        out.gauge("memory_bytes", "What the rooms hold: levels, logs, states and waiting orders.", stats.memoryBytes());
        out.gauge("memory_limit_bytes", "The most that the rooms may hold.", capacity.memoryBytes());
        out.gauge(
                "heap_bytes",
                "The Java heap in use.",
                Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
        out.counter("turns_total", "Turns closed.", stats.turns());
        out.counter("orders_total", "Orders taken.", stats.orders());
        out.counter(
                "received_bytes_total", "Messages and datagrams received, without QUIC's own bytes.", stats.bytesIn());
        out.counter("sent_bytes_total", "Messages and datagrams sent, without QUIC's own bytes.", stats.bytesOut());
        out.counter("desyncs_total", "Matches halted because the players' checksums differed.", stats.halts());
        out.counter("lost_log_lines_total", "Lines left out of the log because its reader was too slow.", lostLogLines);
        out.family("drops_total", "counter", "Clients refused or dropped.");
        for (Reason reason : Reason.values()) {
            out.sample(
                    "drops_total{reason=\"" + reason.name().toLowerCase(Locale.ROOT) + "\"}",
                    stats.drops().getOrDefault(reason, 0L));
        }
        out.histogram(
                "turn_delay_seconds",
                "How long after its time a turn had been handed to all the links of its room.",
                stats.delay());
        return out.text.toString();
    }

    private void gauge(String name, String help, long value) {
        family(name, "gauge", help);
        sample(name, value);
    }

    private void counter(String name, String help, long value) {
        family(name, "counter", help);
        sample(name, value);
    }

    private void histogram(String name, String help, Stats.Delay delay) {
        family(name, "histogram", help);
        long within = 0;
        for (int i = 0; i < Stats.Delay.BOUNDS_MILLIS.size(); i++) {
            within += delay.counts().get(i);
            sample(name + "_bucket{le=\"" + seconds(Stats.Delay.BOUNDS_MILLIS.get(i)) + "\"}", within);
        }
        sample(name + "_bucket{le=\"+Inf\"}", delay.count());
        sample(name + "_sum", seconds(delay.sumMillis()));
        sample(name + "_count", delay.count());
    }

    private static String seconds(double millis) {
        return BigDecimal.valueOf(millis).movePointLeft(3).stripTrailingZeros().toPlainString();
    }

    private void family(String name, String type, String help) {
        text.append("# HELP " + PREFIX + name + " " + help + "\n# TYPE " + PREFIX + name + " " + type + "\n");
    }

    private void sample(String name, Object value) {
        text.append(PREFIX + name + " " + value + "\n");
    }
}
