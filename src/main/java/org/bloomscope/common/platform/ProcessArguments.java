package org.bloomscope.common.platform;

import java.util.List;
import java.util.stream.Stream;

/**
 * Recovers the original Unicode process arguments. On Windows, the Java launcher converts 日本 to ?? and łódź to lódz,
 * and then expands question marks as wildcards, so distinct keys would collide.
 */
public final class ProcessArguments {
    /** The character that Java substitutes for undecodable input, except on Windows. */
    public static final char REPLACEMENT_CHARACTER = '\uFFFD';

    private ProcessArguments() {}

    public static String[] recoverUnicode(String[] args) {
        if (OperatingSystem.CURRENT != OperatingSystem.WINDOWS || args.length == 0) {
            return args;
        }
        List<String> commandLine = Win32.getCommandLine();
        return OperatingSystem.isPackaged()
                ? sliceAfter(0, commandLine)
                : extractAfterMain(commandLine, System.getProperty("sun.java.command", ""), args);
    }

    /**
     * Returns the application arguments in {@code commandLine}. {@code javaCommand} starts with the jar or main class,
     * which follows the JVM options.
     */
    static String[] extractAfterMain(List<String> commandLine, String javaCommand, String[] args) {
        for (int i = 1; i < commandLine.size(); i++) {
            boolean isClassPath = commandLine.get(i - 1).matches("-cp|-classpath|--class-path");
            if (!isClassPath && javaCommand.startsWith(commandLine.get(i) + " ")) {
                return sliceAfter(i, commandLine);
            }
        }
        // The main class was named in an argument file.
        return markLostCharacters(args);
    }

    private static String[] sliceAfter(int index, List<String> commandLine) {
        return commandLine.stream().skip(index + 1L).toArray(String[]::new);
    }

    private static String[] markLostCharacters(String[] args) {
        return Stream.of(args)
                .map(argument -> argument.replace('?', REPLACEMENT_CHARACTER))
                .toArray(String[]::new);
    }
}
