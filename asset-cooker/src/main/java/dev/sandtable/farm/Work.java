package dev.sandtable.farm;

import dev.sandtable.core.Hash;
import java.io.IOException;

/** One kind of job, as a worker does it. Several batches run at once, and a batch may run twice. */
public interface Work extends AutoCloseable {
    String kind();

    /**
     * A pure function of the plan and the batch's number, from 0. A job's own failure, such as a bad asset, belongs in the result. An {@link
     * IOException} has the batch tried again; {@link BadInput} or a lost input ends the run. An interrupt says that the result is no longer wanted.
     */
    byte[] run(Hash plan, int batch) throws IOException, InterruptedException;

    @Override
    default void close() {}
}
