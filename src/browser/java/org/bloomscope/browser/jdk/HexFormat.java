package org.bloomscope.browser.jdk;

/** A substitute for {@code java.util.HexFormat} that formats lowercase digits with no delimiter. */
public final class HexFormat {
    private HexFormat() {}

    public static HexFormat of() {
        return new HexFormat();
    }

    public String toHexDigits(long value) {
        return toHexDigits((int) (value >> 32)) + toHexDigits((int) value);
    }

    public String toHexDigits(int value) {
        String digits = Integer.toHexString(value);
        return "0".repeat(8 - digits.length()) + digits;
    }
}
