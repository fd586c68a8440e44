/**
 * Runs batches of pure jobs on other machines, as Temporal workflows. Inputs and results travel through the store, and Temporal sees only their
 * hashes. No type of Temporal's leaves this package.
 *
 * <p>Start at {@code Farm}, the client, and {@code FarmWorker}. A {@code Work} is one kind of job. May use {@code cook} and the layers below it.
 */
@NullMarked
package dev.sandtable.farm;

import org.jspecify.annotations.NullMarked;
