package org.bloomscope.browser.jdk;

import java.nio.ByteOrder;

/**
 * A substitute for {@code java.lang.invoke.VarHandle} with only the byte array views that hash4j and the filters use.
 * {@code ClassPatcher} redirects each {@code get} call to the method for its return type.
 */
public final class VarHandle {
    private final boolean littleEndian;

    private VarHandle(boolean littleEndian) {
        this.littleEndian = littleEndian;
    }

    public static VarHandle byteArrayViewVarHandle(Class<?> view, ByteOrder order) {
        return new VarHandle(order.equals(ByteOrder.LITTLE_ENDIAN));
    }

    public char getC(byte[] bytes, int offset) {
        return (char) readBytes(bytes, offset, 2);
    }

    public short getS(byte[] bytes, int offset) {
        return (short) readBytes(bytes, offset, 2);
    }

    public int getI(byte[] bytes, int offset) {
        return readBytes(bytes, offset, 4);
    }

    public long getJ(byte[] bytes, int offset) {
        int lowOffset = littleEndian ? offset : offset + 4;
        int highOffset = littleEndian ? offset + 4 : offset;
        return ((long) readBytes(bytes, highOffset, 4) << 32) | (readBytes(bytes, lowOffset, 4) & 0xFFFFFFFFL);
    }

    public void set(byte[] bytes, int offset, char value) {
        writeBytes(bytes, offset, 2, value);
    }

    public void set(byte[] bytes, int offset, short value) {
        writeBytes(bytes, offset, 2, value);
    }

    public void set(byte[] bytes, int offset, int value) {
        writeBytes(bytes, offset, 4, value);
    }

    public void set(byte[] bytes, int offset, long value) {
        writeBytes(bytes, littleEndian ? offset : offset + 4, 4, (int) value);
        writeBytes(bytes, littleEndian ? offset + 4 : offset, 4, (int) (value >> 32));
    }

    private int readBytes(byte[] bytes, int offset, int byteCount) {
        int value = 0;
        for (int i = 0; i < byteCount; i++) {
            value |= (bytes[offset + i] & 0xFF) << computeShift(i, byteCount);
        }
        return value;
    }

    private void writeBytes(byte[] bytes, int offset, int byteCount, int value) {
        for (int i = 0; i < byteCount; i++) {
            bytes[offset + i] = (byte) (value >> computeShift(i, byteCount));
        }
    }

    private int computeShift(int index, int byteCount) {
        return 8 * (littleEndian ? index : byteCount - 1 - index);
    }
}
