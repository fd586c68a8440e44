package dev.sandtable.net.link;

/**
 * What a listening endpoint accepts.
 *
 * @param mostMessage the bytes of the longest message; a peer that announces a longer one is dropped
 * @param connectionsPerAddress counts an IPv6 network of 64 bits as one address
 */
public record Bounds(int mostMessage, int connections, int connectionsPerAddress) {}
