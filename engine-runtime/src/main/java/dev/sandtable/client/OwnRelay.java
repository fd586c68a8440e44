package dev.sandtable.client;

import dev.sandtable.core.BadInput;
import dev.sandtable.net.link.Identity;
import dev.sandtable.net.link.Invitation;
import dev.sandtable.net.relay.Relay;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A relay for one room, in the game's own process. */
final class OwnRelay implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("(?:\\[([\\w:.%]{2,64})]|([\\w.-]{1,253}))(?::(\\d{1,5}))?");
    private static final int MOST_CONNECTIONS = 64;

    private final Relay relay;
    private final String host;

    /** Listens only on the address if that is one of this machine's, and otherwise on them all. Throws {@link BadInput}. */
    OwnRelay(String address) {
        Matcher parts = ADDRESS.matcher(address.strip());
        int port = !parts.matches() ? -1 : parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
        if (port < 0 || port > 0xffff) {
            throw new BadInput("", "That is no address to host on", "Write it like 192.0.2.1 or example.org:7000");
        }
        host = Objects.requireNonNullElse(parts.group(1), parts.group(2));
        Relay.Capacity usual = Relay.Capacity.USUAL;
        try {
            relay = Relay.start(new Relay.Options(
                    own(host).map(own -> new InetSocketAddress(own, port)).orElseGet(() -> new InetSocketAddress(port)),
                    Identity.fresh(),
                    Invitation.newSecret(),
                    new Relay.Capacity(
                            1,
                            MOST_CONNECTIONS,
                            usual.connectionsPerAddress(),
                            usual.memoryBytes(),
                            usual.logBytes(),
                            usual.hello(),
                            usual.emptyRoom()),
                    _ -> {}));
        } catch (IOException e) {
            throw new BadInput(
                    "",
                    "No room can be made at " + address.strip() + " (" + e.getMessage() + ")",
                    "Give another port, or none");
        }
    }

    /** A name is never looked up. */
    private static Optional<InetAddress> own(String host) throws SocketException {
        try {
            InetAddress literal =
                    host.equalsIgnoreCase("localhost") ? InetAddress.getLoopbackAddress() : InetAddress.ofLiteral(host);
            return literal.isLoopbackAddress() || NetworkInterface.getByInetAddress(literal) != null
                    ? Optional.of(literal)
                    : Optional.empty();
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    /** From the machine's own list of its addresses, a private one for choice. */
    static String localAddress() {
        var found = new ArrayList<InetAddress>();
        try {
            for (NetworkInterface card : NetworkInterface.networkInterfaces()
                    .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                    .toList()) {
                if (card.isUp() && !card.isLoopback()) {
                    card.inetAddresses().filter(Inet4Address.class::isInstance).forEach(found::add);
                }
            }
        } catch (SocketException _) {
            // Loopback is left.
        }
        return found.stream()
                .min(Comparator.comparing(each -> !each.isSiteLocalAddress()))
                .orElse(InetAddress.getLoopbackAddress())
                .getHostAddress();
    }

    /** The relay's own, for the game that runs it. A router may not lead its public address back in. */
    String code() {
        return relay.invitation().code();
    }

    /** A room's code as the others need it. */
    String outward(String code) {
        Invitation inward = Invitation.parse(code);
        return new Invitation(host, inward.port(), inward.fingerprint(), inward.secret()).code();
    }

    int clients() {
        return relay.stats().clients();
    }

    /** Whether anyone may still come back. */
    boolean hasRoom() {
        return relay.stats().rooms() > 0;
    }

    @Override
    public void close() {
        relay.close();
    }
}
