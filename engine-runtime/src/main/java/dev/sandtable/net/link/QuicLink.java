package dev.sandtable.net.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A QUIC connection with one stream, on which each frame is a byte for its kind, three for its length, and its bytes. */
@SuppressWarnings("FutureReturnValueIgnored") // A write fails only when the connection closes, which is reported.
final class QuicLink extends ChannelInboundHandlerAdapter implements Link {
    private static final int MESSAGE = 0;
    private static final int ALIVE = 1;
    private static final int GOODBYE = 2;
    private static final int HEADER = 4;
    private static final int MOST_DATAGRAM = 1100;
    private static final int MOST_REASON = 300;
    private static final int LINGER_SECONDS = 2;
    private static final long ALIVE_MILLIS = 500;
    private static final String LOST =
            "The connection was lost: nothing came for " + QuicSetup.SILENCE.toSeconds() + " seconds.";

    private final Endpoint endpoint;
    private final QuicChannel connection;
    private final InetSocketAddress address;
    private final LateAcks acks;
    private final int mostMessage;
    private final AtomicLong backlog = new AtomicLong();
    private @Nullable Channel stream;
    private @Nullable Listener listener;
    private volatile @Nullable String reason;
    private boolean spoke;
    private int silentBeats;

    QuicLink(Endpoint endpoint, QuicChannel connection, InetSocketAddress address, LateAcks acks, int mostMessage) {
        this.endpoint = endpoint;
        this.connection = connection;
        this.address = address;
        this.acks = acks;
        this.mostMessage = mostMessage;
    }

    /** Starts to carry messages. Until then the link has no listener, and drops datagrams. */
    void open(Channel opened, Function<Link, Listener> accept) {
        stream = opened;
        opened.pipeline().addLast(new Frames());
        var alive =
                connection.eventLoop().scheduleWithFixedDelay(this::keepAlive, 0, ALIVE_MILLIS, TimeUnit.MILLISECONDS);
        connection.closeFuture().addListener(_ -> alive.cancel(false));
        guarded(() -> listener = accept.apply(this));
    }

    boolean isOpen() {
        return stream != null;
    }

    /** Why the link closed, once it has. */
    @Nullable
    String reason() {
        return reason;
    }

    ChannelFuture gone() {
        return connection.closeFuture();
    }

    @Override
    public void send(byte[] message) {
        if (message.length > MOST_MESSAGE) {
            throw new IllegalArgumentException("A message of " + message.length + " bytes is over " + MOST_MESSAGE);
        }
        if (reason != null) {
            return;
        }
        backlog.addAndGet(HEADER + message.length);
        endpoint.execute(() -> {
            acks.hurry();
            write(MESSAGE, message).addListener(written -> {
                acks.hurry();
                if (backlog.addAndGet(-HEADER - message.length) == 0 && written.isSuccess()) {
                    endpoint.execute(() -> tell(Listener::drained));
                }
            });
        });
    }

    @Override
    public long backlog() {
        return backlog.get();
    }

    @Override
    public void sendDatagram(byte[] datagram) {
        if (datagram.length == 0 || datagram.length > MOST_DATAGRAM) {
            throw new IllegalArgumentException(
                    "A datagram has from 1 to " + MOST_DATAGRAM + " bytes, not " + datagram.length);
        }
        endpoint.execute(() -> {
            if (reason == null) {
                spoke = true;
                connection.writeAndFlush(Unpooled.wrappedBuffer(datagram));
            }
        });
    }

    @Override
    public int mostDatagram() {
        return MOST_DATAGRAM;
    }

    @Override
    public InetSocketAddress address() {
        return address;
    }

    @Override
    public void close(String why) {
        if (!end(why)) {
            return;
        }
        byte[] text = why.substring(0, Math.min(why.length(), MOST_REASON)).getBytes(UTF_8);
        endpoint.execute(() -> {
            if (stream == null) {
                hangUp(text);
                return;
            }
            // Closing the connection would discard what is under way, so the peer closes it on reading this.
            acks.hurry();
            write(GOODBYE, text);
            var linger = connection.eventLoop().schedule(() -> hangUp(text), LINGER_SECONDS, TimeUnit.SECONDS);
            connection.closeFuture().addListener(_ -> linger.cancel(false));
        });
    }

    private void hangUp(byte[] text) {
        if (connection.isOpen()) {
            connection.close(true, 0, Unpooled.wrappedBuffer(text));
        }
    }

    private synchronized boolean end(String why) {
        if (reason != null) {
            return false;
        }
        reason = why;
        endpoint.execute(() -> {
            if (listener != null) {
                listener.closed(why);
            }
        });
        return true;
    }

    private void keepAlive() {
        // Beside QUIC's own timeout, so that a link never stays open and silent, as after the process was suspended.
        if (++silentBeats * ALIVE_MILLIS > QuicSetup.SILENCE.toMillis() + ALIVE_MILLIS && end(LOST)) {
            connection.close();
        }
        if (!spoke && reason == null && backlog.get() == 0) {
            // Counted as backlog, so that these cannot pile up behind a peer that reads nothing.
            backlog.addAndGet(HEADER);
            var written = write(ALIVE, new byte[0]);
            boolean waited = !written.isDone();
            written.addListener(_ -> {
                if (backlog.addAndGet(-HEADER) == 0 && waited) {
                    endpoint.execute(() -> tell(Listener::drained));
                }
            });
        }
        spoke = false;
    }

    private ChannelFuture write(int kind, byte[] bytes) {
        var to = Objects.requireNonNull(stream);
        return to.writeAndFlush(to.alloc()
                .directBuffer(HEADER + bytes.length)
                .writeByte(kind)
                .writeMedium(bytes.length)
                .writeBytes(bytes));
    }

    private void tell(Consumer<Listener> call) {
        var told = listener;
        if (told != null && reason == null) {
            guarded(() -> call.accept(told));
        }
    }

    private void guarded(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            close("The connection was closed by a fault in the program.");
            Endpoint.report(e);
        }
    }

    private static String text(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, 3 * MOST_REASON), UTF_8).replaceAll("\\p{C}", " ");
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object read) {
        if (read instanceof ByteBuf buffer) {
            byte[] datagram = ByteBufUtil.getBytes(buffer);
            buffer.release();
            silentBeats = 0;
            tell(told -> told.datagram(datagram));
            // Netty would ask for the next only when the read is complete, which LateAcks puts off.
            context.read();
        } else {
            context.fireChannelRead(read);
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof QuicConnectionCloseEvent close && close.isApplicationClose()) {
            try {
                end(text(close.reason()));
            } catch (NullPointerException _) {
                // Netty has no way to ask whether a reason was given.
                end("The other side closed the connection.");
            }
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        end(connection.isTimedOut() ? LOST : "The connection was closed.");
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        connection.close();
    }

    private final class Frames extends ByteToMessageDecoder {
        @Override
        protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
            silentBeats = 0;
            if (reason != null) {
                in.skipBytes(in.readableBytes());
                return;
            }
            if (in.readableBytes() < HEADER) {
                return;
            }
            int kind = in.getUnsignedByte(in.readerIndex());
            int length = in.getUnsignedMedium(in.readerIndex() + 1);
            if (kind != ALIVE) {
                acks.hurry();
            }
            if (kind > GOODBYE) {
                close("A message was of no known kind.");
            } else if (length > (kind == MESSAGE ? mostMessage : 3 * MOST_REASON)) {
                close("A message of " + length + " bytes was over the limit of " + mostMessage + ".");
            } else if (in.readableBytes() >= HEADER + length) {
                byte[] bytes = new byte[length];
                in.skipBytes(HEADER).readBytes(bytes);
                if (kind == MESSAGE) {
                    tell(told -> told.message(bytes));
                } else if (kind == GOODBYE) {
                    end(text(bytes));
                    endpoint.execute(() -> hangUp(bytes));
                }
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            close("The connection's stream broke.");
        }
    }
}
