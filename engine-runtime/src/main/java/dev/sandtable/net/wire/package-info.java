/** What a relay and its clients say to each other, as bytes. It knows no socket and no match, and trusts nothing that it reads. */
@NullMarked
package dev.sandtable.net.wire;

import org.jspecify.annotations.NullMarked;
