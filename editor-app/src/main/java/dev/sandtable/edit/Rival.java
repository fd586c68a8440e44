package dev.sandtable.edit;
import dev.sandtable.core.Problem;
import java.util.Optional;
import dev.sandtable.recovery.Fingerprint;

/**
 * What another program has written to a file that has different, unsaved changes here.
 *
 * @param fault why it cannot be read, if it cannot
 */
record Rival(String file, Fingerprint version, Optional<Problem> fault) {}
