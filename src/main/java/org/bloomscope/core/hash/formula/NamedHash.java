package org.bloomscope.core.hash.formula;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.Hashing;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.zip.CRC32;
import org.bloomscope.common.text.NamedConstant;

/** Standard hash functions of a key's UTF-8 bytes. The values match those of Python's libraries. */
enum NamedHash implements NamedConstant {
    MURMUR3("murmur3"),
    MD5("md5"),
    SHA1("sha1"),
    SHA256("sha256"),
    CRC32("crc32");

    private final String storedName;

    NamedHash(String storedName) {
        this.storedName = storedName;
    }

    @Override
    public String getStoredName() {
        return storedName;
    }

    boolean isSeeded() {
        return this == MURMUR3;
    }

    BigInteger hashKey(String key, int seed) {
        byte[] bytes = key.getBytes(UTF_8);
        return switch (this) {
            case MURMUR3 -> BigInteger.valueOf(Hashing.murmur3_32(seed).hashBytesToInt(bytes));
            case MD5 -> computeDigest("MD5", bytes);
            case SHA1 -> computeDigest("SHA-1", bytes);
            case SHA256 -> computeDigest("SHA-256", bytes);
            case CRC32 -> computeCrc32(bytes);
        };
    }

    private static BigInteger computeDigest(String algorithm, byte[] bytes) {
        try {
            return new BigInteger(1, MessageDigest.getInstance(algorithm).digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static BigInteger computeCrc32(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, bytes.length);
        return BigInteger.valueOf(checksum.getValue());
    }
}
