package dev.sandtable.net.link;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamType;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.PortUnreachableException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** The dialling side: one socket of its own, which hears only the relay, and trusts only one fingerprint. */
@SuppressWarnings("FutureReturnValueIgnored") // Each outcome reaches the answer.
final class Call implements X509TrustManager {
    final CompletableFuture<Link> answer = new CompletableFuture<>();
    private final Endpoint endpoint;
    private final String name;
    private final String fingerprint;
    private final Link.Listener listener;
    private final LateAcks acks = new LateAcks();
    private @Nullable QuicLink link;
    private boolean stranger;

    Call(Endpoint endpoint, String name, String fingerprint, Link.Listener listener) {
        this.endpoint = endpoint;
        this.name = name;
        this.fingerprint = fingerprint;
        this.listener = listener;
    }

    void place(InetSocketAddress address) {
        var codec = QuicSetup.tuned(new QuicClientCodecBuilder())
                .sslContext(QuicSslContextBuilder.forClient()
                        .trustManager(this)
                        .endpointIdentificationAlgorithm(null)
                        .applicationProtocols(QuicSetup.PROTOCOL)
                        .build())
                .build();
        var unreachable = new ChannelInboundHandlerAdapter() {
            @Override
            public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                if (cause instanceof PortUnreachableException) {
                    fail(cause);
                }
            }
        };
        var opening = endpoint.socket(address, unreachable, acks, codec).connect(address);
        var socket = opening.channel();
        answer.whenComplete((_, failure) -> {
            if (failure != null) {
                socket.close();
            }
        });
        opening.addListener(opened -> {
            if (opened.isSuccess()) {
                shakeHands(socket, address);
            } else {
                fail(opened.cause());
            }
        });
    }

    private void shakeHands(Channel socket, InetSocketAddress address) {
        var connecting = QuicChannel.newBootstrap(socket)
                .remoteAddress(address)
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel connection) {
                        link = new QuicLink(endpoint, connection, address, acks, Link.MOST_MESSAGE);
                        connection.pipeline().addLast(link);
                        endpoint.adopt(link);
                        link.gone()
                                .addListener(_ -> endpoint.execute(() -> {
                                    fail(null);
                                    socket.close();
                                }));
                    }
                })
                .connect();
        connecting.addListener(_ -> {
            if (!connecting.isSuccess()) {
                fail(connecting.cause());
                return;
            }
            var opening = connecting.getNow().createStream(QuicStreamType.BIDIRECTIONAL, null);
            opening.addListener(_ -> {
                var made = Objects.requireNonNull(link);
                if (opening.isSuccess() && made.reason() == null && !answer.isDone()) {
                    made.open(opening.getNow(), _ -> listener);
                    answer.complete(made);
                } else {
                    fail(opening.cause());
                }
            });
        });
    }

    private void fail(@Nullable Throwable cause) {
        answer.completeExceptionally(new IOException(
                stranger
                        ? "The relay at " + name
                                + " is not the one that made this invitation: its fingerprint differs. Ask for a new code."
                        : "No relay answers at " + name + ". Check that it is running, and that its UDP port is open.",
                cause));
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String kind) throws CertificateException {
        if (chain.length == 0 || !Identity.fingerprintOf(chain[0]).equalsIgnoreCase(fingerprint)) {
            stranger = true;
            throw new CertificateException("The fingerprint differs");
        }
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String kind) throws CertificateException {
        throw new CertificateException("Nobody dials a client");
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }
}
