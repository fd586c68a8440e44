package dev.sandtable.net.link;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;
import java.util.concurrent.TimeUnit;

/**
 * Lets acknowledgements ride on the next datagram. Netty sends them in packets of their own when it hears that a read is
 * complete, so this holds that news back, except while a handshake or a message waits for them.
 */
final class LateAcks extends ChannelInboundHandlerAdapter {
    static final int MOST_MILLIS = 150;
    private static final long HURRY_NANOS = 400_000_000;
    private static final int HANDSHAKE_BIT = 0x80;

    private long hurryUntil = System.nanoTime();
    private boolean waiting;

    void hurry() {
        hurryUntil = System.nanoTime() + HURRY_NANOS;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object read) {
        if (read instanceof DatagramPacket packet
                && packet.content().isReadable()
                && (packet.content().getByte(0) & HANDSHAKE_BIT) != 0) {
            hurry();
        }
        context.fireChannelRead(read);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void channelReadComplete(ChannelHandlerContext context) {
        if (System.nanoTime() - hurryUntil < 0) {
            context.fireChannelReadComplete();
        } else if (!waiting) {
            waiting = true;
            context.executor()
                    .schedule(
                            () -> {
                                waiting = false;
                                context.fireChannelReadComplete();
                            },
                            MOST_MILLIS,
                            TimeUnit.MILLISECONDS);
        }
    }
}
