/**
 * What is kept under {@code .sandtable/} so that no work is lost: the journal of unsaved changes, backups of saved
 * files, the locks by which editors notice each other, and reports of unexpected failures.
 *
 * <p>Start at {@code Journal}. May use {@code history} and the modules below.
 */
@NullMarked
package dev.sandtable.recovery;

import org.jspecify.annotations.NullMarked;
