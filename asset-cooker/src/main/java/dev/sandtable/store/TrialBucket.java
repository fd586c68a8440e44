package dev.sandtable.store;

import dev.sandtable.project.StoreSettings;
import java.net.URI;
import java.util.List;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/** Prepares a server that Sandtable itself started. A team's own bucket is never made by it. */
public final class TrialBucket {
    private TrialBucket() {}

    /** Says whether the bucket is there and takes writes. */
    public static boolean make(StoreSettings settings, String keyId, String secret) {
        String bucket = settings.location().substring(S3Store.SCHEME.length());
        try (S3Client client = S3Client.builder()
                .region(Region.US_EAST_1)
                .endpointOverride(URI.create(settings.endpoint()))
                .forcePathStyle(true)
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create(keyId, secret)))
                .build()) {
            if (client.listBuckets().buckets().isEmpty()) {
                client.createBucket(create -> create.bucket(bucket));
            }
            // A new SeaweedFS takes its first write at once, and then holds up the rest until it is about 15 seconds
            // old.
            for (String text : List.of("starting", "ready")) {
                client.putObject(put -> put.bucket(bucket).key("ready"), RequestBody.fromString(text));
            }
            return true;
        } catch (SdkException _) {
            return false;
        }
    }
}
