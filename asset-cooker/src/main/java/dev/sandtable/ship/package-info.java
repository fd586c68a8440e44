/**
 * Packages a project as a game that runs with no Java installed.
 *
 * <p>Start at {@code Packager}. May use {@code cook} and the layers below it. Deletes only what it wrote itself.
 */
@NullMarked
package dev.sandtable.ship;

import org.jspecify.annotations.NullMarked;
