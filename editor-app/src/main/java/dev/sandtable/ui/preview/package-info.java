/** Live previews of one asset each, for the inspector. They follow the file as it is saved, and work only while shown. */
@NullMarked
package dev.sandtable.ui.preview;

import org.jspecify.annotations.NullMarked;
