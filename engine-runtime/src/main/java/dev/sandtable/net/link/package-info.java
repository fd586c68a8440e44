/**
 * The transport: encrypted UDP that carries ordered messages and loose datagrams, to a peer known by its fingerprint.
 *
 * <p>Start at {@code Endpoint}. Knows nothing of rooms or matches. It is built on Netty's QUIC, and no type of Netty's
 * leaves this package.
 */
@NullMarked
package dev.sandtable.net.link;

import org.jspecify.annotations.NullMarked;
