/** The verbs that make a mission of a map: triggers, variables, regions, camera paths, text and overrides. */
@NullMarked
package dev.sandtable.edit.mission;

import org.jspecify.annotations.NullMarked;
