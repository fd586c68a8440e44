package dev.sandtable.render;

/**
 * Figures of the last frame drawn.
 *
 * @param device the GPU's name; empty until it has opened
 * @param frames how many have been drawn so far
 * @param millis from the start of the frame until its pixels were ready
 * @param cpuMillis the part of that spent culling, uploading and recording
 * @param draft whether quality was lowered to keep up
 */
public record FrameStats(
        String device, long frames, double millis, double cpuMillis, int width, int height, boolean draft) {}
