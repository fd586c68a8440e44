package dev.sandtable.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.utils.http.SdkHttpUtils;

/**
 * Downloads and uploads over the JDK's connections, with Signature Version 4. The SDK's client and signer take longer to start, and more
 * time for each request, than all the rest of a fresh clone's cook. Any thread.
 */
final class PlainRequests {
    static final Duration TO_CONNECT = Duration.ofSeconds(3);
    static final Duration TO_ANSWER = Duration.ofSeconds(20);

    private static final String NO_BODY = Hash.of("").hex();
    private static final String CONTENT_TYPE = "application/octet-stream";
    private static final int LONGEST_ERROR = 1 << 16;

    /** What all the requests of one second have in common. */
    private record Signing(long second, String time, String scope, AwsCredentials who, Mac keyed) {}

    private final String origin;
    private final String host;
    private final String folder;
    private final String region;
    private final AwsCredentialsProvider credentials;
    private @Nullable Signing signing;

    /** {@code endpoint} has no final slash, and {@code prefix} is empty or has one. */
    PlainRequests(String endpoint, String bucket, String prefix, String region, AwsCredentialsProvider credentials) {
        URI server = URI.create(endpoint);
        int usualPort = server.getScheme().equals("https") ? 443 : 80;
        host = server.getHost() + (server.getPort() < 0 || server.getPort() == usualPort ? "" : ":" + server.getPort());
        origin = server.getScheme() + "://" + host;
        folder = server.getRawPath() + "/" + bucket + "/" + SdkHttpUtils.urlEncodeIgnoreSlashes(prefix);
        this.region = region;
        this.credentials = credentials;
    }

    /** Throws for any answer but the object or its absence. */
    Optional<byte[]> get(String name, IntConsumer arrived) throws IOException {
        HttpURLConnection connection = open("GET", name, NO_BODY);
        int status = connection.getResponseCode();
        if (status == HttpURLConnection.HTTP_OK) {
            try (InputStream in = connection.getInputStream()) {
                return Optional.of(Download.read(name, in, connection.getContentLengthLong(), arrived));
            }
        }
        try (InputStream error = connection.getErrorStream()) {
            if (error != null && new String(error.readNBytes(LONGEST_ERROR), UTF_8).contains("<Code>NoSuchKey<")) {
                return Optional.empty();
            }
        }
        throw new IOException("the server answered " + status);
    }

    /** The signature leaves the bytes out, which spares both sides a hash of them: whoever reads an entry verifies it. */
    void put(String name, byte[] bytes) throws IOException {
        HttpURLConnection connection = open("PUT", name, "UNSIGNED-PAYLOAD");
        connection.setDoOutput(true);
        connection.setFixedLengthStreamingMode(bytes.length);
        try (OutputStream out = connection.getOutputStream()) {
            out.write(bytes);
        }
        if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
            throw new IOException("the server answered " + connection.getResponseCode());
        }
        connection.getInputStream().close();
    }

    private HttpURLConnection open(String method, String name, String body) throws IOException {
        var connection =
                (HttpURLConnection) URI.create(origin + folder + name).toURL().openConnection();
        connection.setRequestMethod(method);
        connection.setConnectTimeout((int) TO_CONNECT.toMillis());
        connection.setReadTimeout((int) TO_ANSWER.toMillis());
        connection.setInstanceFollowRedirects(false);
        sign(connection, folder + name, body);
        return connection;
    }

    private synchronized void sign(HttpURLConnection request, String path, String body) {
        Signing now = signing();
        String names = "host;x-amz-content-sha256;x-amz-date";
        String headers = "host:" + host + "\nx-amz-content-sha256:" + body + "\nx-amz-date:" + now.time + "\n";
        if (request.getRequestMethod().equals("PUT")) {
            names = "content-type;" + names;
            headers = "content-type:" + CONTENT_TYPE + "\n" + headers;
            request.setRequestProperty("Content-Type", CONTENT_TYPE);
        }
        if (now.who instanceof AwsSessionCredentials session) {
            names += ";x-amz-security-token";
            headers += "x-amz-security-token:" + session.sessionToken() + "\n";
            request.setRequestProperty("x-amz-security-token", session.sessionToken());
        }
        Hash canonical = Hash.of(String.join("\n", request.getRequestMethod(), path, "", headers, names, body));
        byte[] signature = now.keyed.doFinal(String.join("\n", "AWS4-HMAC-SHA256", now.time, now.scope, canonical.hex())
                .getBytes(UTF_8));
        request.setRequestProperty("x-amz-content-sha256", body);
        request.setRequestProperty("x-amz-date", now.time);
        request.setRequestProperty(
                "Authorization",
                "AWS4-HMAC-SHA256 Credential=" + now.who.accessKeyId() + "/" + now.scope + ", SignedHeaders=" + names
                        + ", Signature=" + HexFormat.of().formatHex(signature));
    }

    private Signing signing() {
        long second = Instant.now().getEpochSecond();
        if (signing == null || signing.second != second) {
            AwsCredentials who = credentials.resolveCredentials();
            String time =
                    Instant.ofEpochSecond(second).toString().replace("-", "").replace(":", "");
            List<String> scope = List.of(time.substring(0, 8), region, "s3", "aws4_request");
            Mac keyed = keyed(("AWS4" + who.secretAccessKey()).getBytes(UTF_8));
            for (String part : scope) {
                keyed = keyed(keyed.doFinal(part.getBytes(UTF_8)));
            }
            signing = new Signing(second, time, String.join("/", scope), who, keyed);
        }
        return signing;
    }

    private static Mac keyed(byte[] key) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, "HmacSHA256"));
            return mac;
        } catch (GeneralSecurityException e) {
            throw new AssertionError("Every Java runtime has HmacSHA256", e);
        }
    }
}
