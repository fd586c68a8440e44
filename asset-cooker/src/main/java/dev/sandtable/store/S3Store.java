package dev.sandtable.store;

import dev.sandtable.project.StoreSettings;
import dev.sandtable.store.SharedStore.Entry;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.LegacyMd5Plugin;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.ObjectIdentifier;
import software.amazon.awssdk.services.s3.model.S3Error;
import software.amazon.awssdk.utils.Lazy;

/** A store under a prefix of a bucket. The client finds credentials where every S3 tool does. */
final class S3Store implements SharedStore {
    static final String SCHEME = StoreSettings.S3;

    private static final int MOST_DELETED_AT_ONCE = 1000;

    static {
        // The JDK keeps only five idle connections to a server, and more threads than that use a store.
        System.getProperties().putIfAbsent("http.maxConnections", "32");
    }

    private final String bucket;
    private final String prefix;
    private final String endpoint;
    private final String region;
    private final DefaultCredentialsProvider credentials =
            DefaultCredentialsProvider.builder().build();
    /** Amazon's own addresses follow rules that only the whole client knows. */
    private final @Nullable PlainRequests plain;

    private final Lazy<S3Client> client = new Lazy<>(this::connect);

    S3Store(StoreSettings settings) {
        String[] parts = (settings.location().substring(SCHEME.length()) + "/").split("/+", 2);
        bucket = parts[0];
        prefix = parts[1].replaceAll("/+", "/");
        endpoint = settings.endpoint().replaceFirst("/+$", "");
        region = settings.region().isEmpty() ? "us-east-1" : settings.region();
        plain = endpoint.isEmpty() ? null : new PlainRequests(endpoint, bucket, prefix, region, credentials);
    }

    private S3Client connect() {
        var builder = S3Client.builder()
                .region(Region.of(region))
                .credentialsProvider(credentials)
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .connectionTimeout(PlainRequests.TO_CONNECT)
                        .socketTimeout(PlainRequests.TO_ANSWER))
                // Readers check what they get against its hash, and not every server knows these checksums.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED);
        if (!endpoint.isEmpty()) {
            // Many servers refuse to delete in bulk without Content-MD5, which the SDK no longer sends by itself.
            builder.endpointOverride(URI.create(endpoint)).forcePathStyle(true).addPlugin(LegacyMd5Plugin.create());
        }
        return builder.build();
    }

    @Override
    public Optional<byte[]> get(String name, IntConsumer arrived) throws IOException {
        if (plain != null) {
            try {
                return plain.get(name, arrived);
            } catch (TooLarge e) {
                throw e;
            } catch (SdkException e) {
                throw failure(e);
            } catch (IOException _) {
                // The whole client knows what is worth another try, and what a refusal means.
            }
        }
        try (var in = client.getValue().getObject(get -> get.bucket(bucket).key(prefix + name))) {
            long size = Objects.requireNonNullElse(in.response().contentLength(), -1L);
            return Optional.of(Download.read(name, in, size, arrived));
        } catch (NoSuchKeyException _) {
            return Optional.empty();
        } catch (SdkException e) {
            throw failure(e);
        }
    }

    @Override
    public boolean has(String name) throws IOException {
        try {
            client.getValue().headObject(head -> head.bucket(bucket).key(prefix + name));
            return true;
        } catch (NoSuchKeyException _) {
            return false;
        } catch (SdkException e) {
            throw failure(e);
        }
    }

    @Override
    public void put(String name, byte[] bytes) throws IOException {
        if (plain != null) {
            try {
                plain.put(name, bytes);
                return;
            } catch (SdkException e) {
                throw failure(e);
            } catch (IOException _) {
                // As for a download.
            }
        }
        try {
            client.getValue()
                    .putObject(
                            put -> put.bucket(bucket).key(prefix + name),
                            RequestBody.fromContentProvider(
                                    () -> new ByteArrayInputStream(bytes), bytes.length, "application/octet-stream"));
        } catch (SdkException e) {
            throw failure(e);
        }
    }

    @Override
    public void list(String folder, Consumer<Entry> each) throws IOException {
        try {
            client.getValue()
                    .listObjectsV2Paginator(list -> list.bucket(bucket).prefix(prefix + folder))
                    .contents()
                    .forEach(found -> each.accept(
                            new Entry(found.key().substring(prefix.length()), found.size(), found.lastModified())));
        } catch (SdkException e) {
            throw failure(e);
        }
    }

    @Override
    public void delete(List<String> names) throws IOException {
        try {
            for (int from = 0; from < names.size(); from += MOST_DELETED_AT_ONCE) {
                List<ObjectIdentifier> some =
                        names.subList(from, Math.min(names.size(), from + MOST_DELETED_AT_ONCE)).stream()
                                .map(name -> ObjectIdentifier.builder()
                                        .key(prefix + name)
                                        .build())
                                .toList();
                List<S3Error> errors = client.getValue()
                        .deleteObjects(request -> request.bucket(bucket)
                                .delete(delete -> delete.objects(some).quiet(true)))
                        .errors();
                if (!errors.isEmpty()) {
                    throw new IOException(errors.getFirst().message());
                }
            }
        } catch (SdkException e) {
            throw failure(e);
        }
    }

    private static IOException failure(SdkException cause) {
        return new IOException(
                switch (cause) {
                    case AwsServiceException refusal ->
                        "the server answered " + refusal.statusCode()
                                + (refusal.awsErrorDetails() == null
                                                || refusal.awsErrorDetails().errorCode() == null
                                        ? ""
                                        : " " + refusal.awsErrorDetails().errorCode())
                                + (refusal.statusCode() == 403
                                        ? ", so the credentials are wrong or do not allow this"
                                        : "");
                    case SdkException e
                    when String.valueOf(e.getMessage()).contains("Unable to load credentials") ->
                        "there are no credentials, such as AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY";
                    case SdkException e
                    when e.getCause() instanceof UnknownHostException unknown ->
                        "there is no host " + unknown.getMessage();
                    case SdkException e
                    when e.getCause() instanceof IOException network ->
                        "the server cannot be reached (" + network.getMessage() + ")";
                    default -> cause.rawMessage();
                },
                cause);
    }

    @Override
    public void close() {
        if (client.hasValue()) {
            client.getValue().close();
        }
        credentials.close();
    }

    @Override
    public String toString() {
        return SCHEME + bucket + "/" + prefix;
    }
}
