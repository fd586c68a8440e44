/**
 * Cooks WAV, FLAC, MP3 and Ogg Vorbis. jflac and JLayer are LGPL, so they stay here, out of shipped games.
 *
 * <p>May use {@code importer}, {@code asset} and {@code core}.
 */
@NullMarked
package dev.sandtable.importer.audio;

import org.jspecify.annotations.NullMarked;
