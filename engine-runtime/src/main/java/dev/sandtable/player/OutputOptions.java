package dev.sandtable.player;

import picocli.CommandLine.Option;

/** How a match or a replay is shown. */
public final class OutputOptions {
    @Option(names = "--headless", description = "Open no window, and run as fast as possible.")
    boolean headless;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;
}
