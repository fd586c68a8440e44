/** The verbs that bring in and move art, and that make and change types. */
@NullMarked
package dev.sandtable.edit.asset;

import org.jspecify.annotations.NullMarked;
