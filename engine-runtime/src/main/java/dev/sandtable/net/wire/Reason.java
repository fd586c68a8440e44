package dev.sandtable.net.wire;

/** Why the relay turns a client away or drops it. The wire holds the position in this list, so add only at its end. */
public enum Reason {
    PROTOCOL,
    ENGINE,
    DATA,
    CODE,
    LEVEL,
    /** A wrong secret, or that of a room that is no more. */
    SECRET,
    /** The token is of no seat that can be taken again. */
    SEAT,
    NO_HELLO,
    ROOM_FULL,
    ROOMS,
    CONNECTIONS,
    MALFORMED,
    MESSAGE_SIZE,
    MESSAGE_RATE,
    ORDER_RATE,
    CHAT_RATE,
    LEVEL_SIZE,
    STATE_SIZE,
    LOG_SIZE,
    MEMORY,
    /** It does not read what it is sent. */
    STALLED,
    /** It sent what its role never may, such as an observer's order. */
    FORBIDDEN,
    /** Its checksum is not the one that the players agreed on. */
    MISMATCH,
    /** A newer connection has its seat. */
    REPLACED,
    /** By the other players, or by the host in the lobby. */
    DROPPED,
    /** The relay failed in this room. */
    FAULT,
    STOPPING
}
