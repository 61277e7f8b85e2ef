package org.bloomscope.common.platform;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.IOException;
import java.io.Writer;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The Unicode command line and console of Windows, both of which Java reaches only through a legacy code page. */
@SuppressWarnings("restricted")
final class Win32 {
    static final int STANDARD_OUTPUT = -11;
    static final int STANDARD_ERROR = -12;

    private Win32() {}

    /** Returns every argument of this process, starting with the executable's name. */
    static List<String> getCommandLine() {
        try (Arena arena = Arena.ofConfined()) {
            Object line = invoke(linkFunction("kernel32", "GetCommandLineW", ADDRESS));
            MemorySegment argumentCount = arena.allocate(JAVA_INT);
            MemorySegment arguments = (MemorySegment) invoke(
                    linkFunction("shell32", "CommandLineToArgvW", ADDRESS, ADDRESS, ADDRESS), line, argumentCount);
            return arguments
                    .reinterpret(ADDRESS.byteSize() * argumentCount.get(JAVA_INT, 0))
                    .elements(ADDRESS)
                    .map(pointer ->
                            pointer.get(ADDRESS, 0).reinterpret(Long.MAX_VALUE).getString(0, UTF_16LE))
                    .toList();
        }
    }

    /** Returns a writer for {@code stream}, or empty if it is redirected to a pipe or a file. */
    static Optional<Writer> findConsoleWriter(int stream) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment handle =
                    (MemorySegment) invoke(linkFunction("kernel32", "GetStdHandle", ADDRESS, JAVA_INT), stream);
            MethodHandle getConsoleMode = linkFunction("kernel32", "GetConsoleMode", JAVA_INT, ADDRESS, ADDRESS);
            boolean isConsole = (int) invoke(getConsoleMode, handle, arena.allocate(JAVA_INT)) != 0;
            return isConsole ? Optional.of(new ConsoleWriter(handle)) : Optional.empty();
        }
    }

    private static MethodHandle linkFunction(
            String library, String name, MemoryLayout returnLayout, MemoryLayout... parameterLayouts) {
        return Linker.nativeLinker()
                .downcallHandle(
                        SymbolLookup.libraryLookup(library, Arena.global()).findOrThrow(name),
                        FunctionDescriptor.of(returnLayout, parameterLayouts));
    }

    private static Object invoke(MethodHandle function, Object... arguments) {
        try {
            return function.invokeWithArguments(arguments);
        } catch (Throwable e) {
            throw new IllegalStateException("The Win32 call " + function + " failed", e);
        }
    }

    private static final class ConsoleWriter extends Writer {
        private static final MethodHandle WRITE_CONSOLE =
                linkFunction("kernel32", "WriteConsoleW", JAVA_INT, ADDRESS, ADDRESS, JAVA_INT, ADDRESS, ADDRESS);

        private final MemorySegment handle;

        ConsoleWriter(MemorySegment handle) {
            this.handle = handle;
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            try (Arena arena = Arena.ofConfined()) {
                MemorySegment buffer = arena.allocateFrom(JAVA_CHAR, Arrays.copyOfRange(text, offset, offset + length));
                MemorySegment writtenCount = arena.allocate(JAVA_INT);
                for (int index = 0; index < length; index += writtenCount.get(JAVA_INT, 0)) {
                    MemorySegment remaining = buffer.asSlice(JAVA_CHAR.byteSize() * index);
                    int status = (int)
                            invoke(WRITE_CONSOLE, handle, remaining, length - index, writtenCount, MemorySegment.NULL);
                    if (status == 0) {
                        throw new IOException("WriteConsoleW failed at character " + index + " of " + length);
                    }
                }
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
