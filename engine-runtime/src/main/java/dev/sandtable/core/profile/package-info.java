/**
 * Where the time goes. Code marks a {@code Zone}; the {@code Profiler} keeps each thread's last zones in a ring, tells
 * Java Flight Recorder of them, and gives a {@code Capture} to read or to write as a {@code TraceFile}.
 *
 * <p>A zone tells its user nothing, not even whether it is timed, so the simulation may use it and nothing else here.
 */
@NullMarked
package dev.sandtable.core.profile;

import org.jspecify.annotations.NullMarked;
