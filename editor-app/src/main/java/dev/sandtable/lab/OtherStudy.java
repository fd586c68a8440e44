package dev.sandtable.lab;

import dev.sandtable.core.BadInput;
import java.nio.file.Path;

/** A folder's results cannot be added to. */
public final class OtherStudy extends BadInput {
    OtherStudy(Path folder, String difference) {
        super(folder, "it holds results from " + difference, "Choose another folder, or replace them with --restart");
    }
}
