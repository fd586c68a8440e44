package dev.sandtable.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sandtable.core.BadInput;
import dev.sandtable.importer.TestFiles;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreSettingsTest {
    @TempDir
    Path folder;

    private StoreSettings read(String line) {
        Path file = TestFiles.write(
                folder.resolve("sandtable.toml"), "version = 1\nname = \"G\"\nstartLevel = \"s\"\n[store]\n" + line);
        return Project.open(file).settings().store();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            location = "s3://My_Bucket"                    | lower-case
            location = "s3://"                             | s3://BUCKET/PREFIX
            location = "S3://bucket"                       | s3://BUCKET/PREFIX
            location = "s3://bucket/../other"              | s3://BUCKET/PREFIX
            location = "https://host/bucket"               | goes in endpoint
            location = "~/cache"                           | no ~
            location = "D:\\temp"                          | single quotes
            location = "s3://id:hunter2/x@bucket"          | AWS_ACCESS_KEY_ID
            endpoint = "host:9000"                         | https://
            endpoint = "http://host:99999"                 | https://
            endpoint = "https://id:hunter2@host"           | AWS_ACCESS_KEY_ID
            region = "host.example/"                       | eu-west-1
            secretKey = "hunter2"                          | AWS_SECRET_ACCESS_KEY
            locaton = "s3://bucket"                        | location
            """)
    void aBadSettingIsNamedWithItsLineAndNoSecretIsRepeated(String line, String advice) {
        assertThatThrownBy(() -> read(line))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("sandtable.toml:5", advice)
                .hasMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @CsvSource({"s3://a.b-c/x/y/", "\\\\server\\share", "Z:/cache", "../cache@2"})
    void usualLocationsAreTaken(String location) {
        assertThat(read("location = ' " + location + " '").location()).isEqualTo(location);
    }

    @ParameterizedTest
    @CsvSource({"1,true", "yes,true", "TRUE,true", "0,false", "no,false"})
    void aMachineSaysWhetherItWrites(String said, boolean writes) {
        assertThat(read("write = " + !writes)
                        .under(Map.of("SANDTABLE_STORE_WRITE", said))
                        .write())
                .isEqualTo(writes);
    }

    @Test
    void aBadVariableIsNamedUnlessItIsOfNoConcern() {
        StoreSettings bucket = read("location = 's3://bucket'");
        for (String variable :
                new String[] {"SANDTABLE_STORE_WRITE", "SANDTABLE_STORE", "AWS_ENDPOINT_URL", "AWS_REGION"}) {
            assertThatThrownBy(() -> bucket.under(Map.of(variable, "ftp://x"))).hasMessageStartingWith(variable + ": ");
        }
        assertThat(StoreSettings.NONE.under(Map.of("AWS_ENDPOINT_URL", "ftp://x")))
                .isEqualTo(StoreSettings.NONE);
    }
}
