package dev.sandtable.net.link;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.security.auth.x500.X500Principal;

/** A relay's key and the certificate that it signs for itself. Clients know it by its fingerprint alone. */
public final class Identity {
    static final int FINGERPRINT_BYTES = 16;
    private static final int INTEGER = 0x02;
    private static final int BITS = 0x03;
    private static final int UTC_TIME = 0x17;
    private static final int LONG_TIME = 0x18;
    private static final int SEQUENCE = 0x30;
    private static final int VERSION = 0xa0;
    private static final byte[] ECDSA_WITH_SHA256 = HexFormat.of().parseHex("300a06082a8648ce3d040302");

    final PrivateKey key;
    final X509Certificate certificate;

    private Identity(byte[] key, byte[] certificate) throws GeneralSecurityException {
        this.key = KeyFactory.getInstance("EC").generatePrivate(new PKCS8EncodedKeySpec(key));
        this.certificate = (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(certificate));
    }

    /** An identity for one run. */
    public static Identity fresh() {
        try {
            var generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            var pair = generator.generateKeyPair();
            byte[] name = new X500Principal("CN=relay").getEncoded();
            // RFC 5280 sets this last date aside for a certificate that never expires.
            byte[] always = der(
                    SEQUENCE,
                    der(UTC_TIME, "000101000000Z".getBytes(US_ASCII)),
                    der(LONG_TIME, "99991231235959Z".getBytes(US_ASCII)));
            byte[] body = der(
                    SEQUENCE,
                    der(VERSION, der(INTEGER, new byte[] {2})),
                    der(INTEGER, new byte[] {1}),
                    ECDSA_WITH_SHA256,
                    name,
                    always,
                    name,
                    pair.getPublic().getEncoded());
            var signer = Signature.getInstance("SHA256withECDSA");
            signer.initSign(pair.getPrivate());
            signer.update(body);
            return new Identity(
                    pair.getPrivate().getEncoded(),
                    der(SEQUENCE, body, ECDSA_WITH_SHA256, der(BITS, new byte[1], signer.sign())));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java cannot make an elliptic-curve key", e);
        }
    }

    /** Reads a PEM file, or makes one that only its owner may read, so that invitations outlast a restart. */
    public static Identity keptIn(Path file) throws IOException {
        try {
            if (!Files.exists(file)) {
                fresh().write(file.toAbsolutePath());
            }
            String text = new String(Files.readAllBytes(file), US_ASCII);
            return new Identity(section(text, "PRIVATE KEY"), section(text, "CERTIFICATE"));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new IOException(
                    file
                            + ": this is not a relay's key and certificate. Restore the file, or delete it and hand out new codes.",
                    e);
        }
    }

    /** The first 128 bits of the SHA-256 of the public key, in hexadecimal. */
    public String fingerprint() {
        return fingerprintOf(certificate);
    }

    static String fingerprintOf(X509Certificate certificate) {
        try {
            return HexFormat.of()
                    .formatHex(
                            MessageDigest.getInstance("SHA-256")
                                    .digest(certificate.getPublicKey().getEncoded()),
                            0,
                            FINGERPRINT_BYTES);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private void write(Path file) throws IOException, GeneralSecurityException {
        // A temporary file is born readable by its owner alone.
        Path draft = Files.createTempFile(
                Files.createDirectories(Objects.requireNonNull(file.getParent())), "identity", null);
        Files.writeString(draft, pem("PRIVATE KEY", key.getEncoded()) + pem("CERTIFICATE", certificate.getEncoded()));
        Files.move(draft, file);
    }

    private static String pem(String label, byte[] bytes) {
        return "-----BEGIN " + label + "-----\n"
                + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(bytes) + "\n-----END " + label
                + "-----\n";
    }

    private static byte[] section(String text, String label) {
        var found =
                Pattern.compile("-----BEGIN " + label + "-----([^-]+)-----END").matcher(text);
        if (!found.find()) {
            throw new IllegalArgumentException("No " + label);
        }
        return Base64.getMimeDecoder().decode(found.group(1));
    }

    private static byte[] der(int tag, byte[]... parts) {
        int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
        var out = new ByteArrayOutputStream();
        out.write(tag);
        if (length > 0xff) {
            out.write(0x82);
            out.write(length >> 8);
        } else if (length > 0x7f) {
            out.write(0x81);
        }
        out.write(length);
        Arrays.stream(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }
}
