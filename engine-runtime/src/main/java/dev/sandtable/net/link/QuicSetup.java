package dev.sandtable.net.link;

import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicCongestionControlAlgorithm;
import io.netty.util.internal.logging.InternalLogger;
import io.netty.util.internal.logging.InternalLoggerFactory;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The settings of Netty and QUIC that both sides share. */
final class QuicSetup {
    static final String PROTOCOL = "sandtable";
    /** A peer that says nothing for this long is gone. */
    static final Duration SILENCE = Duration.ofSeconds(6);
    /** The bytes that a peer may have under way, and so the most that QUIC holds for it. */
    private static final int WINDOW = 256 << 10;
    /** Every path that carries QUIC carries this much. */
    private static final int PACKET = 1200;

    private QuicSetup() {}

    /** Comes before any other use of Netty, which would else warn of Unsafe and look for modules that a game lacks. */
    static void prepare() {
        System.setProperty("io.netty.noUnsafe", "true");
        System.setProperty("io.netty.jfr.enabled", "false");
        System.setProperty("io.netty.leakDetection.level", "disabled");
        // Without one, Netty names its channels after a network card.
        System.setProperty("io.netty.machineId", "02:00:00:00:00:00");
        InternalLoggerFactory.setDefaultFactory(new Silence());
    }

    static void requireNative() throws IOException {
        if (!Quic.isAvailable()) {
            throw new IOException(
                    "The network library did not load: " + Quic.unavailabilityCause()
                            + ". Check that programs may run from " + System.getProperty("java.io.tmpdir") + ".",
                    Quic.unavailabilityCause());
        }
    }

    static <B extends QuicCodecBuilder<B>> B tuned(B codec) {
        return codec.maxIdleTimeout(SILENCE.toMillis(), TimeUnit.MILLISECONDS)
                .maxAckDelay(LateAcks.MOST_MILLIS, TimeUnit.MILLISECONDS)
                .maxSendUdpPayloadSize(PACKET)
                .maxRecvUdpPayloadSize(PACKET)
                .initialMaxData(WINDOW)
                .initialMaxStreamDataBidirectionalLocal(WINDOW)
                .initialMaxStreamDataBidirectionalRemote(WINDOW)
                .congestionControlAlgorithm(QuicCongestionControlAlgorithm.CUBIC)
                .localConnectionIdLength(4)
                // Else what is written after a read would wait with the acknowledgements.
                .flushStrategy((_, _) -> true)
                .grease(false)
                .datagram(32, 32);
    }

    /** Every failure reaches a listener or a caller, so Netty's own log adds nothing. */
    private static final class Silence extends InternalLoggerFactory {
        @Override
        protected InternalLogger newInstance(String name) {
            return (InternalLogger) Proxy.newProxyInstance(
                    InternalLogger.class.getClassLoader(),
                    new Class<?>[] {InternalLogger.class},
                    (_, method, _) -> method.getReturnType() == boolean.class ? (Object) false : name);
        }
    }
}
