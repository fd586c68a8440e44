package dev.sandtable.net.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.zip.CRC32;

/**
 * Where a relay is, how to recognise it, and the secret that it asks for.
 *
 * @param host a name, or an IPv4 or IPv6 address without brackets
 * @param fingerprint as {@link Identity#fingerprint} gives it
 * @param secret as {@link #newSecret} gives it
 */
public record Invitation(String host, int port, String fingerprint, String secret) {
    /** Crockford's base 32, which has no two letters that look alike. */
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int SECRET_BYTES = 10;
    private static final int CHECK_BYTES = 3;
    private static final int GROUP = 8;
    private static final int NUMERIC = 1;
    private static final int NAMED = 2;
    private static final HexFormat HEX = HexFormat.of();

    public Invitation {
        if (!host.matches("[\\w.:%-]{1,253}")) {
            throw new IllegalArgumentException(
                    "The relay's host is neither a name nor an address. Write it like example.org or 192.0.2.1.");
        }
        if (port < 1 || port > 0xffff) {
            throw new IllegalArgumentException("The relay's port is " + port + ". Choose one from 1 to 65535.");
        }
        if (HEX.parseHex(fingerprint).length != Identity.FINGERPRINT_BYTES
                || HEX.parseHex(secret).length != SECRET_BYTES) {
            throw new IllegalArgumentException("A fingerprint has 32 hexadecimal digits and a secret has 20.");
        }
    }

    /** Eighty random bits in hexadecimal. */
    public static String newSecret() {
        byte[] secret = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        return HEX.formatHex(secret);
    }

    /** Not yet looked up: {@link Endpoint#dial} does that. */
    public InetSocketAddress address() {
        return InetSocketAddress.createUnresolved(host, port);
    }

    /** The same invitation by another way, such as a {@link Line}. */
    public Invitation at(InetSocketAddress address) {
        return new Invitation(address.getHostString(), address.getPort(), fingerprint, secret);
    }

    /** Letters and digits in groups. Case, white space and dashes do not matter to {@link #parse}. */
    public String code() {
        var bytes = ByteBuffer.allocate(320);
        byte[] numeric = numericHost();
        bytes.put((byte) (numeric.length > 0 ? NUMERIC : NAMED)).putShort((short) port);
        bytes.put(HEX.parseHex(fingerprint)).put(HEX.parseHex(secret));
        bytes.put(numeric.length > 0 ? numeric : host.getBytes(UTF_8));
        bytes.put(check(bytes.array(), bytes.position())).flip();
        var code = new StringBuilder();
        int held = 0;
        int bits = 0;
        while (code.length() * 5 < bytes.limit() * 8) {
            if (bits < 5) {
                held = held << 8 | (bytes.hasRemaining() ? bytes.get() & 0xff : 0);
                bits += 8;
            }
            bits -= 5;
            code.append(DIGITS.charAt(held >> bits & 31));
        }
        return code.toString().replaceAll("(.{" + GROUP + "})(?=.)", "$1-");
    }

    /** Throws an {@link IllegalArgumentException} whose message is for the player. */
    public static Invitation parse(String code) {
        String digits = code.replaceAll("[\\s\\p{Z}\\p{Pd}\\p{Cf}\\p{Pi}\\p{Pf}`'\"]", "")
                .toUpperCase(Locale.ROOT)
                .replace('O', '0')
                .replace('I', '1')
                .replace('L', '1');
        var bytes = ByteBuffer.allocate(digits.length() * 5 / 8);
        int held = 0;
        int bits = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = DIGITS.indexOf(digits.charAt(i));
            if (digit < 0) {
                throw mistyped();
            }
            held = held << 5 | digit;
            bits += 5;
            if (bits >= 8) {
                bits -= 8;
                bytes.put((byte) (held >> bits));
            }
        }
        byte[] all = bytes.array();
        int secretAt = 3 + Identity.FINGERPRINT_BYTES;
        int hostAt = secretAt + SECRET_BYTES;
        int end = all.length - CHECK_BYTES;
        if (end <= hostAt || !Arrays.equals(check(all, end), Arrays.copyOfRange(all, end, all.length))) {
            throw mistyped();
        }
        byte[] host = Arrays.copyOfRange(all, hostAt, end);
        try {
            return new Invitation(
                    switch (all[0]) {
                        case NUMERIC -> InetAddress.getByAddress(host).getHostAddress();
                        case NAMED -> new String(host, UTF_8);
                        default ->
                            throw new IllegalArgumentException(
                                    "This invitation code is from another version of the game. Use the same version as the host.");
                    },
                    bytes.getChar(1),
                    HEX.formatHex(all, 3, secretAt),
                    HEX.formatHex(all, secretAt, hostAt));
        } catch (java.net.UnknownHostException _) {
            throw mistyped();
        }
    }

    /** Leaves out the secret, so that a log may show it. */
    @Override
    public String toString() {
        return describe(address());
    }

    static String describe(InetSocketAddress address) {
        String host = address.getHostString();
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
    }

    /** Empty unless the host reads back from its bytes exactly as it is written. */
    private byte[] numericHost() {
        try {
            byte[] bytes = InetAddress.ofLiteral(host).getAddress();
            return InetAddress.getByAddress(bytes).getHostAddress().equals(host) ? bytes : new byte[0];
        } catch (IllegalArgumentException | java.net.UnknownHostException _) {
            return new byte[0];
        }
    }

    private static byte[] check(byte[] bytes, int length) {
        var crc = new CRC32();
        crc.update(bytes, 0, length);
        return Arrays.copyOf(ByteBuffer.allocate(4).putInt((int) crc.getValue()).array(), CHECK_BYTES);
    }

    private static IllegalArgumentException mistyped() {
        return new IllegalArgumentException(
                "This invitation code is incomplete or mistyped. Copy the whole code again.");
    }
}
