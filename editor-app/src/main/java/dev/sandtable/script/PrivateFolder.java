package dev.sandtable.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A folder that only this user may enter, which is what keeps others from a socket inside it. */
final class PrivateFolder {
    private static final String PREFIX = "sandtable-";
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");

    /** A socket's whole path may have 103 bytes on macOS, and a few more elsewhere. */
    private static final int LONGEST_PARENT_BYTES = 60;

    private PrivateFolder() {}

    /** Its name is random, so nobody can have made it first. */
    static Path create() throws IOException {
        Path parent = Stream.of(System.getenv("XDG_RUNTIME_DIR"), System.getProperty("java.io.tmpdir"), "/tmp")
                .filter(path -> path != null && !path.isBlank() && path.getBytes(UTF_8).length <= LONGEST_PARENT_BYTES)
                .map(Path::of)
                .filter(path -> path.isAbsolute() && Files.isDirectory(path) && Files.isWritable(path))
                .findFirst()
                .orElseThrow(() -> new IOException("no temporary folder has a path short enough for a socket"));
        Path folder;
        if (hasModes()) {
            folder = Files.createTempDirectory(parent, PREFIX, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
        } else {
            folder = Files.createTempDirectory(parent, PREFIX);
            acl(folder)
                    .setAcl(List.of(AclEntry.newBuilder()
                            .setType(AclEntryType.ALLOW)
                            .setPrincipal(Files.getOwner(folder))
                            .setPermissions(EnumSet.allOf(AclEntryPermission.class))
                            .setFlags(AclEntryFlag.FILE_INHERIT)
                            .build()));
        }
        if (!isOurs(folder)) {
            Files.delete(folder);
            throw new IOException(parent + " cannot hold a folder that is closed to other users");
        }
        return folder;
    }

    /** Whether it is such a folder: no link, this user's, and closed to all others. */
    static boolean isOurs(Path folder) {
        try {
            if (!String.valueOf(folder.getFileName()).startsWith(PREFIX)
                    || !Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
                return false;
            }
            UserPrincipal owner = Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS);
            return owner.equals(user())
                    && (hasModes()
                            ? Files.getPosixFilePermissions(folder, LinkOption.NOFOLLOW_LINKS)
                                    .equals(OWNER_ONLY)
                            : acl(folder).getAcl().stream()
                                    .allMatch(entry -> entry.principal().equals(owner)));
        } catch (IOException _) {
            return false;
        }
    }

    /** The owner of a new file, since in a container the user may have no name to look up. */
    private static UserPrincipal user() throws IOException {
        Path probe = Files.createTempFile(PREFIX, "");
        try {
            return Files.getOwner(probe);
        } finally {
            Files.delete(probe);
        }
    }

    private static boolean hasModes() {
        return FileSystems.getDefault().supportedFileAttributeViews().contains("posix");
    }

    private static AclFileAttributeView acl(Path folder) throws IOException {
        return Optional.ofNullable(Files.getFileAttributeView(folder, AclFileAttributeView.class))
                .orElseThrow(() -> new IOException(folder + " has no access rights"));
    }
}
