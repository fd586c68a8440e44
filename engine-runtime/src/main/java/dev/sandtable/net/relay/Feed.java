package dev.sandtable.net.relay;

import dev.sandtable.net.wire.ByteLog;
import dev.sandtable.net.wire.Courier;
import dev.sandtable.net.wire.Uplink;

/** One connection's place in the two logs of a match. */
final class Feed {
    final Courier courier;
    final Uplink.Reader reader;

    /** Until the client has said how much of the room's log it has, none goes by the stream. */
    boolean heard;
    /** In turns; negative before its first report. */
    int played = -1;

    int checkedTick = -1;

    Feed(ByteLog turns, int player) {
        courier = new Courier(turns);
        reader = new Uplink.Reader(player);
    }
}
