/**
 * A client's side of a match that is shared through a relay.
 *
 * <p>Start at {@code Guest}, the connection and the view of a room; {@code Lockstep} plays a match on its turns. May use
 * {@code net.wire}, {@code net.link}, {@code match} and the layers below. It changes a match only by orders.
 */
@NullMarked
package dev.sandtable.net;

import org.jspecify.annotations.NullMarked;
