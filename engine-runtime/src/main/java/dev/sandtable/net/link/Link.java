package dev.sandtable.net.link;

import java.net.InetSocketAddress;

/** One encrypted connection. Any thread may call it; what is sent after it has closed is ignored. */
public interface Link {
    /** The bytes of the longest message that a link carries. A listening side may accept less: see {@link Bounds}. */
    int MOST_MESSAGE = 1 << 20;

    /** Called on the endpoint's thread, never from inside a call to the link. A listener that throws closes its link. */
    interface Listener {
        void message(byte[] message);

        void datagram(byte[] datagram);

        /** The backlog has fallen to nothing. */
        void drained();

        /** The last call, made once, whichever side closed the link. The reason may be the peer's own text. */
        void closed(String reason);
    }

    /** Sends a message that arrives whole and in order. The link keeps the array. */
    void send(byte[] message);

    /** The bytes of messages that wait because the line or the peer is slow. Only the sender can bound this. */
    long backlog();

    /** Sends from 1 to {@link #mostDatagram} bytes that may be lost or overtaken. The link keeps the array. */
    void sendDatagram(byte[] datagram);

    int mostDatagram();

    /** Where the peer was when it connected. */
    InetSocketAddress address();

    /** Hears no more, gives the messages already sent two seconds to arrive, and tells the peer why. */
    void close(String reason);
}
