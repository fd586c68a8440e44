package dev.sandtable.net.link;

import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** What one side of a link has been told. */
public final class Heard implements Link.Listener {
    final BlockingQueue<byte[]> messages = new LinkedBlockingQueue<>();
    final BlockingQueue<byte[]> datagrams = new LinkedBlockingQueue<>();
    final BlockingQueue<String> closings = new LinkedBlockingQueue<>();
    final BlockingQueue<Boolean> drains = new LinkedBlockingQueue<>();

    static <T> T next(BlockingQueue<T> queue) throws InterruptedException {
        return Objects.requireNonNull(queue.poll(30, TimeUnit.SECONDS), "Nothing came");
    }

    @Override
    public void message(byte[] message) {
        messages.add(message);
    }

    @Override
    public void datagram(byte[] datagram) {
        datagrams.add(datagram);
    }

    @Override
    public void drained() {
        drains.add(true);
    }

    @Override
    public void closed(String reason) {
        closings.add(reason);
    }
}
