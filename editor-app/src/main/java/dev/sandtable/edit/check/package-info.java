/** What is wrong with a project, and packaging one that passes. Start at {@code Finding}. */
@NullMarked
package dev.sandtable.edit.check;

import org.jspecify.annotations.NullMarked;
