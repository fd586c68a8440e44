package dev.sandtable.net.link;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.DatagramPacket;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;

/** A bad line to try a match on: forwards UDP from a port on loopback to a relay and back, late or not at all. */
public final class Line implements AutoCloseable {
    /**
     * How bad the line is.
     *
     * @param roundTripMillis half is spent each way
     * @param jitterMillis each packet is early or late by up to this much, evenly spread, so packets overtake each other
     * @param loss the share of packets lost each way, from 0 to 1
     */
    public record Quality(int roundTripMillis, int jitterMillis, double loss) {
        public static final Quality PERFECT = new Quality(0, 0, 0);
    }

    private final Endpoint endpoint;
    private final InetSocketAddress relay;
    private final InetSocketAddress address;
    private final Way up;
    private final Way down;
    private final Map<InetSocketAddress, ChannelFuture> callers = new HashMap<>();
    private volatile Quality quality = Quality.PERFECT;

    private Line(Endpoint endpoint, InetSocketAddress relay, long seed) throws IOException {
        this.endpoint = endpoint;
        this.relay = relay;
        var chance = new SplittableRandom(seed);
        up = new Way(chance.split());
        down = new Way(chance.split());
        address = endpoint.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), new Reader(this::forward));
    }

    /** Starts perfect. The seed decides the fate of the first, second and each later packet of each way. */
    public static Line to(InetSocketAddress relay, long seed) throws IOException {
        var found = Endpoint.resolved(relay);
        return new Line(new Endpoint("line"), found, seed);
    }

    /** What to dial instead of the relay. */
    public InetSocketAddress address() {
        return address;
    }

    public void set(Quality quality) {
        this.quality = quality;
    }

    /** The bytes sent towards the relay, lost ones and the headers of UDP and IP included. */
    public long bytesUp() {
        return up.bytes.get();
    }

    /** The bytes that the relay sent, counted like {@link #bytesUp}. */
    public long bytesDown() {
        return down.bytes.get();
    }

    @Override
    public void close() {
        endpoint.close();
    }

    private void forward(Channel front, DatagramPacket packet) {
        var back = callers.computeIfAbsent(
                packet.sender(),
                caller -> endpoint.socket(
                                relay, new Reader((_, reply) -> down.carry(reply, front.newSucceededFuture(), caller)))
                        .connect(relay));
        up.carry(packet, back, relay);
    }

    private final class Way {
        final AtomicLong bytes = new AtomicLong();
        private final SplittableRandom chance;

        Way(SplittableRandom chance) {
            this.chance = chance;
        }

        @SuppressWarnings("FutureReturnValueIgnored") // A packet that cannot be sent is one more that is lost.
        void carry(DatagramPacket packet, ChannelFuture socket, InetSocketAddress to) {
            byte[] content = ByteBufUtil.getBytes(packet.content());
            bytes.addAndGet(content.length + (relay.getAddress() instanceof Inet4Address ? 28 : 48));
            var now = quality;
            double millis = now.roundTripMillis() / 2.0 + now.jitterMillis() * chance.nextDouble(-1, 1);
            if (chance.nextDouble() >= now.loss()) {
                endpoint.after(
                        Duration.ofNanos((long) (Math.max(0, millis) * 1e6)),
                        () -> socket.addListener(_ -> socket.channel()
                                .writeAndFlush(new DatagramPacket(Unpooled.wrappedBuffer(content), to))));
            }
        }
    }

    private static final class Reader extends SimpleChannelInboundHandler<DatagramPacket> {
        private final BiConsumer<Channel, DatagramPacket> read;

        Reader(BiConsumer<Channel, DatagramPacket> read) {
            this.read = read;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
            read.accept(context.channel(), packet);
        }
    }
}
