package org.bloomscope.common.platform;

/** The operating systems that need platform-specific handling. */
public enum OperatingSystem {
    WINDOWS,
    MAC,
    LINUX,
    OTHER;

    public static final OperatingSystem CURRENT = fromName(System.getProperty("os.name"));

    /** Returns whether a jpackage launcher started this process. */
    static boolean isPackaged() {
        return System.getProperty("jpackage.app-path") != null;
    }

    private static OperatingSystem fromName(String name) {
        if (name.startsWith("Windows")) {
            return WINDOWS;
        }
        if (name.startsWith("Mac")) {
            return MAC;
        }
        return name.equals("Linux") ? LINUX : OTHER;
    }
}
