package dev.sandtable.bench;

import java.time.Duration;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;

/** Medians of times and of measurements. */
final class Timing {
    private Timing() {}

    /** Of every thread of this process so far. */
    static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    static double median(double... values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }

    /** Takes the measurement twice as often as it counts it, so that the first half warms the compiler. */
    static double warmMedian(int runs, DoubleSupplier measurement) {
        return median(Arrays.copyOfRange(
                DoubleStream.generate(measurement).limit(2L * runs).toArray(), runs, 2 * runs));
    }
}
