package dev.sandtable.edit;

import dev.sandtable.core.BadInput;

/** A save would write over what another program wrote. */
public final class ChangedOutside extends BadInput {
    ChangedOutside(String file) {
        super(
                file,
                "another program changed it since it was read",
                "Merge the two or choose one (project.resolve), or save under another name");
    }
}
