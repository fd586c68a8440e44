/**
 * The relay: it keeps rooms, closes their turns and compares their checksums.
 *
 * <p>Start at {@code Relay}. All of it runs on the endpoint's one thread. Knows no match, level or GPU, and trusts no client.
 */
@NullMarked
package dev.sandtable.net.relay;

import org.jspecify.annotations.NullMarked;
