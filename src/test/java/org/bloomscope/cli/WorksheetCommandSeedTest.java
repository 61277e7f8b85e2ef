package org.bloomscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Verifies that a seed generates the same problems in every release, because teachers regenerate answer keys from
 * seeds.
 */
class WorksheetCommandSeedTest {
    @ParameterizedTest
    @CsvSource({
        "--seed 7 --count 40 --variants 3, 819a885e101040a62d0d4b20162f37e19efaa5f476183491d2a7310dc9bace0d",
        "--seed 0, d2db3ba042ed4c218173b1fe4add08ad5deba91638f86a2982ff1d13eb41dd7e",
        "'--seed 7 --count 40 --variants 3 --types bits,answer,false-positive,counting,rate,size,items,wrong-share,eviction',"
                + " 819a885e101040a62d0d4b20162f37e19efaa5f476183491d2a7310dc9bace0d"
    })
    void worksheetMatchesReleasedDigestForSeed(String options, String expectedDigest) throws NoSuchAlgorithmException {
        String json = CliResult.run(("worksheet --json " + options).split(" ", -1))
                .out()
                .replace("\r\n", "\n");
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(json.getBytes(UTF_8))))
                .isEqualTo(expectedDigest);
    }
}
