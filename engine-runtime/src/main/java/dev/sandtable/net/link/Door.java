package dev.sandtable.net.link;

import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The listening side: admits connections within its bounds, and makes a link of each that opens its stream. */
final class Door {
    /** Connections past a bound that may shake hands, only to be told why they are refused. */
    private static final int SPARE = 8;

    final LateAcks acks = new LateAcks();
    private final Endpoint endpoint;
    private final Bounds bounds;
    private final Function<Link, Link.Listener> accept;
    private final Map<String, Integer> fromAddress = new HashMap<>();
    private int connections;

    Door(Endpoint endpoint, Bounds bounds, Function<Link, Link.Listener> accept) {
        this.endpoint = endpoint;
        this.bounds = bounds;
        this.accept = accept;
    }

    ChannelHandler codec(Identity identity) {
        return QuicSetup.tuned(new QuicServerCodecBuilder())
                .sslContext(QuicSslContextBuilder.forServer(identity.key, null, identity.certificate)
                        .applicationProtocols(QuicSetup.PROTOCOL)
                        .build())
                .initialMaxStreamsBidirectional(1)
                .tokenHandler(new AddressProof(address -> connections - SPARE < bounds.connections()
                        && fromAddress.getOrDefault(network(address), 0) - SPARE < bounds.connectionsPerAddress()))
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel connection) {
                        admit(connection);
                    }
                })
                .streamHandler(new ChannelInitializer<QuicStreamChannel>() {
                    @Override
                    protected void initChannel(QuicStreamChannel stream) {
                        var link = stream.parent().pipeline().get(QuicLink.class);
                        if (link.isOpen() || link.reason() != null) {
                            link.close("A connection has only one stream.");
                        } else {
                            link.open(stream, accept);
                        }
                    }
                })
                .build();
    }

    private void admit(QuicChannel connection) {
        var address = (InetSocketAddress) Objects.requireNonNull(connection.remoteSocketAddress());
        var link = new QuicLink(endpoint, connection, address, acks, bounds.mostMessage());
        String network = network(address);
        int near = fromAddress.merge(network, 1, Integer::sum);
        connections++;
        String refusal = connections > bounds.connections()
                ? "The relay is full. Try again later, or use another relay."
                : near > bounds.connectionsPerAddress()
                        ? "The relay allows " + bounds.connectionsPerAddress()
                                + " connections from one address. Close another game first."
                        : null;
        var patience = endpoint.after(QuicSetup.SILENCE.multipliedBy(2), () -> {
            if (!link.isOpen()) {
                link.close("The connection was never used.");
            }
        });
        var _ = link.gone().addListener(_ -> {
            patience.cancel(false);
            connections--;
            fromAddress.computeIfPresent(network, (_, count) -> count == 1 ? null : count - 1);
        });
        connection
                .pipeline()
                .addLast(
                        new ChannelInboundHandlerAdapter() {
                            @Override
                            public void channelActive(ChannelHandlerContext context) {
                                if (refusal != null) {
                                    link.close(refusal);
                                }
                            }
                        },
                        link);
        endpoint.adopt(link);
    }

    private static String network(InetSocketAddress address) {
        byte[] bytes = address.getAddress().getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 8));
    }
}
