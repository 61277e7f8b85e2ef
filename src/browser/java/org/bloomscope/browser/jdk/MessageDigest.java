package org.bloomscope.browser.jdk;

import java.security.NoSuchAlgorithmException;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.MD5Digest;
import org.bouncycastle.crypto.digests.SHA1Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;

/**
 * A substitute for {@code java.security.MessageDigest} with the algorithms that hash formulas use, backed by Bouncy
 * Castle. The browser's Web Crypto API lacks MD5 and is asynchronous.
 */
public final class MessageDigest {
    private final Digest digest;

    private MessageDigest(Digest digest) {
        this.digest = digest;
    }

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        return new MessageDigest(
                switch (algorithm) {
                    case "MD5" -> new MD5Digest();
                    case "SHA-1" -> new SHA1Digest();
                    case "SHA-256" -> new SHA256Digest();
                    default -> throw new NoSuchAlgorithmException(algorithm);
                });
    }

    public byte[] digest(byte[] input) {
        byte[] output = new byte[digest.getDigestSize()];
        digest.update(input, 0, input.length);
        digest.doFinal(output, 0);
        return output;
    }
}
