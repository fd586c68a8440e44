package dev.sandtable.net.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InvitationTest {
    private static final String FINGERPRINT = "00112233445566778899aabbccddeeff";
    private static final Invitation INVITATION =
            new Invitation("192.0.2.1", 65000, FINGERPRINT, "0123456789abcdef0123");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "192.0.2.1",
                "2001:db8::1",
                "2001:db8:0:0:0:0:0:1",
                "relay.example.org",
                "a",
                "ab",
                "abc",
                "abcde"
            })
    void aCodeReadsBackAsItsInvitation(String host) {
        var invitation = new Invitation(host, 40000, FINGERPRINT, Invitation.newSecret());
        assertThat(Invitation.parse(invitation.code())).isEqualTo(invitation);
    }

    @Test
    void aCodeIsShortAndSurvivesAChatProgram() {
        String code = INVITATION.code();
        assertThat(code).hasSizeLessThan(70);
        String mangled = code.toLowerCase(Locale.ROOT)
                .replace('0', 'O')
                .replace('1', 'l')
                .replaceFirst("-", "\u2013\r\n")
                .replace("-", "\u00a0\u200b");
        assertThat(Invitation.parse(" `" + mangled + "`\n")).isEqualTo(INVITATION);
    }

    @Test
    void anyWrongDigitOrMissingEndIsCaught() {
        String code = INVITATION.code().replace("-", "");
        for (int at = 0; at < code.length(); at++) {
            String start = code.substring(0, at);
            for (String wrong :
                    List.of(start, start + (code.charAt(at) < 'G' ? 'Z' : '0') + code.substring(at + 1), start + "?")) {
                assertThatThrownBy(() -> Invitation.parse(wrong)).hasMessageContaining("Copy the whole code");
            }
        }
    }

    @Test
    void noLogShowsItsSecret() {
        assertThat(INVITATION).hasToString("192.0.2.1:65000");
    }

    @Test
    void aKeptIdentityOutlastsARestartAndADamagedOneIsNamed(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("relay/identity.pem");
        assertThat(Identity.keptIn(file).fingerprint())
                .isEqualTo(Identity.keptIn(file).fingerprint())
                .isNotEqualTo(Identity.fresh().fingerprint());
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
        }
        Files.writeString(file, Files.readString(file).substring(0, 300));
        assertThatThrownBy(() -> Identity.keptIn(file)).hasMessageContainingAll("identity.pem", "Restore the file");
    }
}
