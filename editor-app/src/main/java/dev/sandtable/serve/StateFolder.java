package dev.sandtable.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sandtable.core.AtomicFile;
import dev.sandtable.core.BadInput;
import dev.sandtable.net.link.Identity;
import dev.sandtable.net.link.Invitation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Set;

/** Keeps a relay's certificate and secret where only their owner can read them, so that its code survives a restart. */
public record StateFolder(Path folder, Identity identity, String secret) {
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");

    /** Makes whatever is missing. A folder that others may enter is refused, as they may have read the secret. */
    public static StateFolder open(Path folder) {
        try {
            boolean modes = folder.getFileSystem().supportedFileAttributeViews().contains("posix");
            if (!modes) {
                Files.createDirectories(folder);
            } else if (!Files.isDirectory(folder)) {
                Files.createDirectories(
                        Objects.requireNonNull(folder.toAbsolutePath().getParent()));
                Files.createDirectory(folder, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
            } else if (!OWNER_ONLY.containsAll(Files.getPosixFilePermissions(folder))) {
                throw new BadInput(
                        folder,
                        "other users may enter this folder, which is to hold the relay's key and secret",
                        "Close it with chmod 700, or give --state a folder that does not exist yet");
            }
            return new StateFolder(folder, identity(folder.resolve("identity.pem")), secret(folder.resolve("secret")));
        } catch (IOException e) {
            throw BadInput.io(folder, "used for the relay's state", e);
        }
    }

    /** For an operator whose relay runs as a service. The log never has the code, since more people can read that. */
    public Path keep(Invitation code) {
        Path file = folder.resolve("code");
        try {
            AtomicFile.writeSecret(file, code.code());
        } catch (IOException e) {
            throw BadInput.io(file, "written", e);
        }
        return file;
    }

    private static Identity identity(Path file) throws IOException {
        try {
            return Identity.keptIn(file);
        } catch (IOException e) {
            if (e.getCause() == null) {
                throw e;
            }
            throw damaged(file, "key and certificate");
        }
    }

    private static String secret(Path file) throws IOException {
        String fresh = Invitation.newSecret();
        if (!Files.exists(file)) {
            AtomicFile.writeSecret(file, fresh);
        }
        String kept = new String(Files.readAllBytes(file), UTF_8).strip();
        if (!kept.matches("[0-9a-f]{" + fresh.length() + "}")) {
            throw damaged(file, "secret");
        }
        return kept;
    }

    private static BadInput damaged(Path file, String what) {
        return new BadInput(
                file, "this is not a relay's " + what, "Restore the file, or delete it and hand out the new code");
    }

    @Override
    public String toString() {
        return folder.toString();
    }
}
