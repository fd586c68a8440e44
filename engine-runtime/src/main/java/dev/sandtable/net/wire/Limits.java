package dev.sandtable.net.wire;

/** Every limit of the protocol. What a relay's operator may choose is in {@code Relay.Options}. Sizes are in bytes. */
public final class Limits {
    public static final int PLAYERS = 8;
    public static final int OBSERVERS = 8;

    public static final int MESSAGE_BYTES = 32 << 10;
    /** Of a level, a state or a log, in one message. */
    public static final int PART_BYTES = 16 << 10;

    public static final int LEVEL_BYTES = 16 << 20;
    /** What one client sends for the report on a mismatch. */
    public static final int STATE_BYTES = 16 << 20;
    /** A room's turns, from the first. */
    public static final int LOG_BYTES = 32 << 20;
    /** The memory that they may take in a client. */
    public static final int UNPACKED_LOG_BYTES = 256 << 20;
    /** What may wait at the relay to be written to one client. */
    public static final int BACKLOG_BYTES = 256 << 10;

    public static final int NAME_LETTERS = 24;
    public static final int CHAT_LETTERS = 200;

    // A client may save up each of these rates for BURST_SECONDS, and spend it at once.
    public static final int BURST_SECONDS = 10;
    public static final int ORDERS_A_SECOND = 30;
    public static final int ORDER_BYTES_A_SECOND = 32 << 10;
    public static final int ORDERED_UNITS_A_SECOND = 200_000;
    public static final int CHATS_A_SECOND = 1;
    /** Not counting the parts of a level, a state or a log. */
    public static final int MESSAGES_A_SECOND = 10;

    public static final int PARTS_A_SECOND = 500;
    public static final int DATAGRAMS_A_SECOND = 200;
    /** Checksums and turns played, which come fast from one who catches up. */
    public static final int REPORTS_A_SECOND = 10_000;

    /** One player's, as during a pause. */
    public static final int WAITING_ORDERS = 500;

    /** How far past the open turn an order may be placed. */
    public static final int TURNS_AHEAD = 6;

    public static final int CHECKSUM_TICKS = 30;
    /** A player who has played this many turns fewer than are closed lags. */
    public static final int LAG_TURNS = 40;

    private Limits() {}
}
