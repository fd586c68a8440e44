package dev.sandtable.edit;

import dev.sandtable.core.Problem;
import dev.sandtable.recovery.Fingerprint;
import java.util.Optional;

/**
 * What another program has written to a file that has different, unsaved changes here.
 *
 * @param fault why it cannot be read, if it cannot
 */
record Rival(String file, Fingerprint version, Optional<Problem> fault) {}
