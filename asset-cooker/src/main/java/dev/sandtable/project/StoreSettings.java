package dev.sandtable.project;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import java.util.Map;

/** The {@code [store]} table of {@code sandtable.toml}. It has no place for credentials. */
public record StoreSettings(
        @Doc("Where the team shares cooked art: a folder, or s3://BUCKET/PREFIX. None means that nothing is shared.")
        @Default("")
        String location,

        @Doc("The address of an S3-compatible server other than Amazon's.") @Default("")
        String endpoint,

        @Doc("The bucket's region, if the environment names none.") @Default("")
        String region,

        @Doc("Whether a cook adds its results. SANDTABLE_STORE_WRITE=true allows it on one machine, such as CI's.")
        @Default("false")
        boolean write) {

    public static final StoreSettings NONE = new StoreSettings("", "", "", false);

    /** With what this machine's variables say in place of what the project does. */
    public StoreSettings under(Map<String, String> environment) {
        return new StoreSettings(
                environment.getOrDefault("SANDTABLE_STORE", location),
                environment.getOrDefault("AWS_ENDPOINT_URL_S3", environment.getOrDefault("AWS_ENDPOINT_URL", endpoint)),
                environment.getOrDefault("AWS_REGION", region),
                Boolean.parseBoolean(environment.getOrDefault("SANDTABLE_STORE_WRITE", String.valueOf(write))));
    }
}
