package dev.sandtable.ship;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a game presents itself. {@code fileName} holds only small Latin letters, digits, hyphens and underscores. */
record Identity(String title, String fileName, String version, Optional<byte[]> iconPng) {
    /** The numbers that the version starts with, for systems that take no other form. Each is below 65,536. */
    int[] versionNumbers(int count) {
        Matcher numbers = Pattern.compile("\\d{1,9}(\\.\\d{1,9})*").matcher(version);
        return Arrays.copyOf(
                Stream.of((numbers.find() ? numbers.group() : "0").split("\\."))
                        .mapToInt(number -> Math.min(Integer.parseInt(number), 0xFFFF))
                        .toArray(),
                count);
    }
}
