/** The verbs that place, arrange, group and copy units, buildings and props. */
@NullMarked
package dev.sandtable.edit.entity;

import org.jspecify.annotations.NullMarked;
