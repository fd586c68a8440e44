/** Keeps a project cooked while its files change. Start at {@code Watcher}. May use {@code cook} and the layers below it. */
@NullMarked
package dev.sandtable.watch;

import org.jspecify.annotations.NullMarked;
