/**
 * What makes a service of the relay: the folder that keeps its code, and its metrics.
 *
 * <p>May use {@code net.relay}, {@code net.wire}, {@code net.link} and {@code core}, and nothing of a project or a match.
 */
@NullMarked
package dev.sandtable.serve;

import org.jspecify.annotations.NullMarked;
