/** Forms generated from a schema. May use {@code ui.kit}, {@code code}, {@code catalog} and {@code core}. */
@NullMarked
package dev.sandtable.ui.form;

import org.jspecify.annotations.NullMarked;
