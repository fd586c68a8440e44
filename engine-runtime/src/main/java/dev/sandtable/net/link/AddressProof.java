package dev.sandtable.net.link;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicTokenHandler;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.function.Predicate;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;

/**
 * Has a caller return a signed token before anything is kept for it, so a forged address costs the relay no memory. A token
 * is its signature, its time, and the connection id that the caller first chose.
 */
final class AddressProof implements QuicTokenHandler {
    private static final int SIGNATURE = 16;
    private static final int ID_AT = SIGNATURE + Long.BYTES;
    private static final long LIFE_NANOS = 15_000_000_000L;

    private final Predicate<InetSocketAddress> hasRoom;
    private final long born = System.nanoTime();
    private final Mac mac;

    AddressProof(Predicate<InetSocketAddress> hasRoom) {
        this.hasRoom = hasRoom;
        try {
            mac = Mac.getInstance("HmacSHA256");
            mac.init(KeyGenerator.getInstance("HmacSHA256").generateKey());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public boolean writeToken(ByteBuf out, ByteBuf id, InetSocketAddress address) {
        byte[] signed = ByteBuffer.allocate(Long.BYTES + id.readableBytes())
                .putLong(System.nanoTime() - born)
                .put(ByteBufUtil.getBytes(id))
                .array();
        out.writeBytes(sign(signed, address)).writeBytes(signed);
        return true;
    }

    @Override
    public int validateToken(ByteBuf token, InetSocketAddress address) {
        byte[] bytes = ByteBufUtil.getBytes(token);
        boolean valid = bytes.length >= ID_AT
                && MessageDigest.isEqual(
                        Arrays.copyOf(bytes, SIGNATURE),
                        sign(Arrays.copyOfRange(bytes, SIGNATURE, bytes.length), address))
                && System.nanoTime() - born - ByteBuffer.wrap(bytes).getLong(SIGNATURE) < LIFE_NANOS;
        return valid && hasRoom.test(address) ? ID_AT : -1;
    }

    @Override
    public int maxTokenLength() {
        return ID_AT + Quic.MAX_CONN_ID_LEN;
    }

    private byte[] sign(byte[] signed, InetSocketAddress address) {
        mac.update(address.getAddress().getAddress());
        mac.update(ByteBuffer.allocate(Integer.BYTES).putInt(address.getPort()).array());
        return Arrays.copyOf(mac.doFinal(signed), SIGNATURE);
    }
}
