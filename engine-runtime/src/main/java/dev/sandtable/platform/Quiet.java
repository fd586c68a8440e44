package dev.sandtable.platform;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.lwjgl.system.JNI;

/** Stops ALSA from printing as it looks for a device; the caller reports a failure once. */
final class Quiet {
    private static boolean done;

    private Quiet() {}

    static synchronized void ensure() {
        if (done) {
            return;
        }
        done = true;
        SymbolLookup alsa;
        try {
            alsa = SymbolLookup.libraryLookup("libasound.so.2", Arena.global());
        } catch (IllegalArgumentException _) {
            return;
        }
        MemorySegment ignore = Linker.nativeLinker()
                .upcallStub(
                        MethodHandles.empty(MethodType.methodType(void.class)),
                        FunctionDescriptor.ofVoid(),
                        Arena.global());
        alsa.find("snd_lib_error_set_handler").ifPresent(set -> JNI.invokePI(ignore.address(), set.address()));
    }
}
