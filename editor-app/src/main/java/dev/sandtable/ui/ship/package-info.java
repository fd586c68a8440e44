/** The Package dialog: its form, its progress and the report of a build. Start at {@code PackageDialog}. */
@NullMarked
package dev.sandtable.ui.ship;

import org.jspecify.annotations.NullMarked;
