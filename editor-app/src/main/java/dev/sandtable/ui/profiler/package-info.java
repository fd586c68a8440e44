/** The Profiler panel. Start at {@code ProfilerPanel}. */
@NullMarked
package dev.sandtable.ui.profiler;

import org.jspecify.annotations.NullMarked;
