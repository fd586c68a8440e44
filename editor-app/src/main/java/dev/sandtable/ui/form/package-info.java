/** Forms generated from a schema. May use {@code ui.kit} and {@code core}. */
@NullMarked
package dev.sandtable.ui.form;

import org.jspecify.annotations.NullMarked;
