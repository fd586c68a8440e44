package dev.sandtable.net.link;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioDatagramChannel;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** One thread that listens or dials, and runs every listener and task of its links. None of them may block it. */
public final class Endpoint implements Executor, AutoCloseable {
    private static final int SOCKET_BYTES = 2 << 20;
    private static final int GOODBYE_MILLIS = 1000;

    static {
        QuicSetup.prepare();
    }

    private final EventLoop loop;
    private final Set<QuicLink> links = new HashSet<>();
    private final Set<Call> calls = ConcurrentHashMap.newKeySet();
    private volatile boolean closing;

    /** Names the thread, which is a daemon. */
    public Endpoint(String name) {
        loop = new MultiThreadIoEventLoopGroup(
                        1, Thread.ofPlatform().name(name).daemon().factory(), NioIoHandler.newFactory())
                .next();
    }

    /**
     * Listens until the endpoint closes, and returns the address with the port that was chosen for port 0. Not for the
     * endpoint's own thread.
     */
    public InetSocketAddress listen(
            InetSocketAddress address, Identity identity, Bounds bounds, Function<Link, Link.Listener> accept)
            throws IOException {
        QuicSetup.requireNative();
        var door = new Door(this, bounds, accept);
        return bind(resolved(address), door.acks, door.codec(identity));
    }

    /**
     * Gives the link before the listener hears anything, or fails within seconds with an {@link IOException} whose message
     * is for the player; then the listener hears nothing.
     */
    public CompletableFuture<Link> dial(InetSocketAddress address, String fingerprint, Link.Listener listener) {
        var call = new Call(this, Invitation.describe(address), fingerprint, listener);
        calls.add(call);
        var _ = call.answer.whenComplete((_, _) -> calls.remove(call));
        // Looking up a name and loading the library both block.
        Thread.ofPlatform().name("dial").daemon().start(() -> {
            try {
                QuicSetup.requireNative();
                if (closing) {
                    throw givenUp();
                }
                call.place(resolved(address));
            } catch (IOException | RuntimeException e) {
                call.answer.completeExceptionally(e);
            }
        });
        return call.answer;
    }

    /** Runs the task later, in order, or never if the endpoint has closed. */
    @Override
    public void execute(Runnable task) {
        try {
            loop.execute(reporting(task));
        } catch (RejectedExecutionException _) {
            // Closed, and every listener has been told so.
        }
    }

    /** Runs the task at a fixed rate, first after one period, until it is cancelled. */
    public Future<?> every(Duration period, Runnable task) {
        return loop.scheduleAtFixedRate(reporting(task), period.toNanos(), period.toNanos(), TimeUnit.NANOSECONDS);
    }

    public Future<?> after(Duration delay, Runnable task) {
        return loop.schedule(reporting(task), delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Closes every link and frees the ports. Waits up to a second for the peers, unless called on the endpoint's thread. */
    @Override
    public void close() {
        closing = true;
        execute(() -> {
            calls.forEach(call -> call.answer.completeExceptionally(givenUp()));
            List.copyOf(links).forEach(link -> link.close("The other side has left."));
            var _ = after(Duration.ofMillis(links.isEmpty() ? 0 : GOODBYE_MILLIS), this::stop);
        });
        if (!loop.inEventLoop()) {
            loop.terminationFuture().awaitUninterruptibly(5L * GOODBYE_MILLIS);
        }
    }

    private void stop() {
        var _ = loop.parent().shutdownGracefully(0, GOODBYE_MILLIS, TimeUnit.MILLISECONDS);
    }

    void adopt(QuicLink link) {
        links.add(link);
        var _ = link.gone().addListener(_ -> {
            links.remove(link);
            if (closing && links.isEmpty()) {
                execute(this::stop);
            }
        });
    }

    /** A UDP socket of the address's family, yet to be bound or connected. */
    Bootstrap socket(InetSocketAddress address, ChannelHandler... handlers) {
        ChannelFactory<Channel> sockets = () -> new NioDatagramChannel(
                address.getAddress() instanceof Inet4Address ? SocketProtocolFamily.INET : SocketProtocolFamily.INET6);
        var socket = new Bootstrap()
                .group(loop)
                .channelFactory(sockets)
                .option(ChannelOption.SO_RCVBUF, SOCKET_BYTES)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline().addLast(handlers);
                    }
                });
        return address.getAddress().isLoopbackAddress() ? socket.localAddress(address.getAddress(), 0) : socket;
    }

    InetSocketAddress bind(InetSocketAddress address, ChannelHandler... handlers) throws IOException {
        var bound = socket(address, handlers).bind(address).awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(
                    "Cannot listen on UDP " + Invitation.describe(address) + ": "
                            + bound.cause().getMessage() + ". Choose a free port and an address of this machine.",
                    bound.cause());
        }
        return (InetSocketAddress) bound.channel().localAddress();
    }

    static InetSocketAddress resolved(InetSocketAddress address) throws IOException {
        try {
            return address.isUnresolved()
                    ? new InetSocketAddress(InetAddress.getByName(address.getHostString()), address.getPort())
                    : address;
        } catch (UnknownHostException e) {
            throw new IOException(
                    "The name " + address.getHostString()
                            + " was not found. Check the name and this machine's network.",
                    e);
        }
    }

    /** Hands a listener's or a task's fault to the thread's handler, and lets the other links go on. */
    static void report(RuntimeException fault) {
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), fault);
    }

    private static Runnable reporting(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException e) {
                report(e);
            }
        };
    }

    private static IOException givenUp() {
        return new IOException("The connection was given up.");
    }
}
