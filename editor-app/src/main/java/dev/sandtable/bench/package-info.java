/** The benchmarks behind {@code sandtable bench}. They may drive anything below the editor, and write only to scratch folders. */
@NullMarked
package dev.sandtable.bench;

import org.jspecify.annotations.NullMarked;
