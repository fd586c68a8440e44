package dev.sandtable.importer;

import dev.sandtable.core.BadInput;

/** A failure that lies in this machine and not in the bytes read, so it is never cached. */
public final class MachineFault extends BadInput {
    public MachineFault(Object file, String cause, String fix) {
        super(file, cause, fix);
    }
}
