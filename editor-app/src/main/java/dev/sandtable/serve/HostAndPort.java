package dev.sandtable.serve;

import dev.sandtable.core.BadInput;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An address as an operator writes it: {@code example.org}, {@code 192.0.2.1:4000} or {@code [::1]:4000}. */
public record HostAndPort(String host, OptionalInt port) {
    private static final Pattern FORM = Pattern.compile("(?:([\\w.-]{1,253})|\\[([\\w:.%]{2,64})])(?::(\\d{1,5}))?");

    /** Throws {@link IllegalArgumentException}. */
    public static HostAndPort parse(String text) {
        Matcher parts = FORM.matcher(
                text.indexOf(':') != text.lastIndexOf(':') && !text.startsWith("[") ? "[" + text + "]" : text);
        if (!parts.matches() || (parts.group(3) != null && Integer.parseInt(parts.group(3)) > 0xffff)) {
            throw new IllegalArgumentException("write it like example.org, 192.0.2.1:4000 or [::1]:4000");
        }
        return new HostAndPort(
                Objects.requireNonNullElse(parts.group(1), parts.group(2)),
                parts.group(3) == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(parts.group(3))));
    }

    /** Looks the host up, if it is a name. */
    public InetSocketAddress toListenOn(int usualPort) {
        var address = new InetSocketAddress(host, port.orElse(usualPort));
        if (address.isUnresolved()) {
            throw new BadInput("", "the name " + host + " was not found", "Give an address of this machine");
        }
        return address;
    }

    public String withPort(int number) {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + number;
    }
}
