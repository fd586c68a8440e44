package dev.sandtable.project;

import dev.sandtable.api.Default;
import dev.sandtable.api.Doc;
import dev.sandtable.core.BadInput;
import dev.sandtable.core.schema.FieldError;
import dev.sandtable.core.schema.Fields;
import dev.sandtable.core.schema.Schema;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code [store]} table of {@code sandtable.toml}. It has no place for credentials, and no error repeats one. */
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
    public static final String S3 = "s3://";
    public static final String LOCATION_VARIABLE = "SANDTABLE_STORE";
    public static final StoreSettings NONE = new StoreSettings("", "", "", false);

    private static final String WRITE_VARIABLE = "SANDTABLE_STORE_WRITE";
    private static final String USE_VARIABLES =
            "Remove them, change the key if it was committed, and set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY";

    public StoreSettings {
        location = location.strip();
        endpoint = endpoint.strip();
        region = region.strip();
        if (!location.isEmpty()) {
            checkLocation(location);
        }
        if (!endpoint.isEmpty()) {
            checkEndpoint(endpoint);
        }
        if (!region.isEmpty() && !region.matches("[\\w-]{1,63}")) {
            throw FieldError.wrong("region", region, "a region's name, such as eu-west-1");
        }
    }

    public boolean isS3() {
        return location.startsWith(S3);
    }

    /** With what this machine's variables say in place of what the project does. Throws {@link BadInput} for a bad one. */
    public StoreSettings under(Map<String, String> environment) {
        String place = environment.getOrDefault(LOCATION_VARIABLE, location).strip();
        // Amazon's variables may be set for another tool's sake.
        Map<String, String> aws = place.startsWith(S3) ? environment : Map.of();
        Optional<String> server = firstSet(aws, "AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL");
        Optional<String> area = firstSet(aws, "AWS_REGION", "AWS_DEFAULT_REGION");
        try {
            return new StoreSettings(
                    place,
                    server.map(aws::get).orElse(endpoint),
                    area.map(aws::get).orElse(region),
                    writes(environment.getOrDefault(WRITE_VARIABLE, "")));
        } catch (FieldError e) {
            String variable = switch (e.path().getFirst()) {
                case "endpoint" -> server.orElseThrow();
                case "region" -> area.orElseThrow();
                default -> LOCATION_VARIABLE;
            };
            throw new BadInput(e.in(variable, 0));
        }
    }

    /** A field of the table that would be ignored: a misspelling, or credentials. */
    static Optional<FieldError> stray(Fields table) {
        return Schema.of(StoreSettings.class).unknown(table).stream()
                .findFirst()
                .map(unknown -> unknown.path().getFirst().matches("(?i).*(key|secret|token|password|credential).*")
                        ? new FieldError(unknown.path(), "puts credentials in the project", USE_VARIABLES)
                        : unknown);
    }

    private static Optional<String> firstSet(Map<String, String> environment, String... names) {
        return Stream.of(names)
                .filter(name -> !environment.getOrDefault(name, "").isBlank())
                .findFirst();
    }

    private boolean writes(String said) {
        return switch (said.strip().toLowerCase(Locale.ROOT)) {
            case "" -> write;
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw new BadInput(WRITE_VARIABLE, "it is \"" + said + "\"", "Set it to true or false");
        };
    }

    private static void checkLocation(String location) {
        refuseCredentials("location", location);
        if (location.startsWith(S3)) {
            if (!location.matches("s3://[a-z0-9][a-z0-9.-]{1,61}[a-z0-9](/[^\\p{Cntrl}\\\\]*)?")
                    || (location + "/").matches(".*/\\.\\.?/.*")) {
                throw FieldError.wrong(
                        "location",
                        location,
                        "s3://BUCKET/PREFIX, where the bucket has 3 to 63 lower-case letters, digits, dots and hyphens");
            }
        } else if (location.matches("(?is)s3:.*|[a-z][a-z0-9+.-]+:/.*")) {
            throw FieldError.wrong(
                    "location", location, "a folder's path or s3://BUCKET/PREFIX; a server's address goes in endpoint");
        } else if (!isPath(location)) {
            throw FieldError.wrong(
                    "location", location, "a folder's path with no ~, and in single quotes if it has backslashes");
        }
    }

    private static boolean isPath(String text) {
        try {
            return !Path.of(text).toString().startsWith("~") && text.chars().noneMatch(Character::isISOControl);
        } catch (InvalidPathException _) {
            return false;
        }
    }

    private static void checkEndpoint(String endpoint) {
        refuseCredentials("endpoint", endpoint);
        if (!isServer(endpoint)) {
            throw FieldError.wrong("endpoint", endpoint, "a server's address, such as https://s3.example.com:9000");
        }
    }

    private static boolean isServer(String text) {
        try {
            var address = new URI(text);
            return text.matches("https?://[^?#]+") && address.getHost() != null && address.getPort() <= 0xffff;
        } catch (URISyntaxException _) {
            return false;
        }
    }

    private static void refuseCredentials(String field, String address) {
        if (address.matches("(?is)\\w+://([^/]*@|[^/]*:.*@|.*\\?.*(key|secret|token|credential)).*")) {
            throw new FieldError(List.of(field), "holds credentials", USE_VARIABLES);
        }
    }
}
