package org.bloomscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the word list options. In the test data, "/" represents a line break and "→" a tab. */
class WordListOptionsTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        two.csv | Alice,7B/Bob,7C/,/                        | 1    | Alice/Bob                    | first word is “Alice”
        two.tsv | Alice→7B/Bob→7C/                          | 2    | 7B/7C                        | first word is “7B”
        one.csv | Name/Alice/"Smith, Bob"/"O""Neil"/        |      | Name/Alice/Smith, Bob/O"Neil | first word is “Name”
        one.csv | Name/Alice/"Smith, Bob"/"O""Neil"/        | NAME | Alice/Smith, Bob/O"Neil      |
        one.csv | Class 7//Name/Alice/a;b                   | name | Alice/a;b                    | heading is on line 3
        pad.csv | ,Alice,/,Bob,                             |      | Alice/Bob                    | first word is “Alice”
        de.CSV  | Name;Note/Smith, Bob;1,5/Zoë;2,0          | Name | Smith, Bob/Zoë               |
        sep.csv | sep=;/Alice;7B/Bob;7C                     | 1    | Alice/Bob                    | first word is “Alice”
        top.csv | Name//Id,Name/1, "Smith, Bob" /2,Eve      | Name | Smith, Bob/Eve               |
        sum.csv | Name,Score/Alice,3/Total,3                | Name | Alice/Total                  | last word is “Total”
        md.csv  | ```csv/Name,Class/Alice,7B/```            | Name | Alice                        |
        yr.csv  | Id,2024/1,Alice                           | 2024 | Alice                        |
        tab.txt | Name→Class/Alice→7B                       | Name | Alice                        |
        tab.txt | Alice→7B                                  |      | Alice→7B                     | give --column
        one.txt | apple, banana                             |      | apple, banana                | commas included
        few.txt | apple/name/Smith, Bob                     | Name | apple/name/Smith, Bob        | no columns
        few.txt | Name/apple                                | name | apple                        |
        few.txt | Smith, Bob/"Eve"                          |      | Smith, Bob/"Eve"             |
        """)
    void addFileReadsSelectedColumn(
            String name, String text, @Nullable String column, String expectedWords, @Nullable String expectedWarning)
            throws IOException {
        CliResult result = runAddFile(name, text, column);
        assertThat(result.parseJson().findValuesAsString("word"))
                .containsExactly(expectedWords.replace('→', '\t').split("/", -1));
        if (expectedWarning == null) {
            assertThat(result.err()).isEmpty();
        } else {
            assertThat(result.err()).contains(name, expectedWarning).hasLineCount(1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        t.csv  | Title//Name,Class/Alice,7B |      | 2 columns: 1 “Name” and 2 “Class”. Choose one with --column
        t.csv  | Name,Class/Alice,7B        | Nme  | No column is headed “Nme”. It has 2 columns
        t.csv  | Name,Class/Alice,7B        | 3    | no words in column 3
        t.csv  | Name,Class/Alice,7B        | 0    | no words in column 0
        t.csv  | Name,name/Alice,7B         | Name | Columns 1 and 2 are each headed
        t.csv  | Name,Class/,7B             | Name | no words below the heading
        t.csv  | Name,Class/Smith, Bob,7B   | Name | Line 2: It has more cells than the heading
        t.csv  | a,b/c,"d/e,f               | 1    | Line 2 opens a quotation mark
        t.csv  | a,b//"c" d,e               | 1    | Line 3 has text after a closing quotation mark
        t.csv  | ,/,                        |      | no words
        t.xlsx | PK                         |      | Save the sheet as CSV
        """)
    void addFileReportsCauseWhenTableIsAmbiguousOrInvalid(
            String name, String text, @Nullable String column, String expectedMessage) throws IOException {
        CliResult result = runAddFile(name, text, column);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(name, expectedMessage).hasLineCount(1);
    }

    @Test
    void addFileRequiresEncodingWhenFileIsNotUtf8() throws IOException {
        String legacyFile = Files.writeString(
                        directory.resolve("old.csv"), "Name\r\nJosé\r\nZoë\r\n", Charset.forName("windows-1252"))
                .toString();
        String bomFile = Files.writeString(directory.resolve("new.csv"), "\uFEFFName\nZoë")
                .toString();
        assertThat(CliResult.run("run", "add-file", legacyFile).err())
                .contains("old.csv: Line 2 is not UTF-8", "--encoding");
        assertThat(CliResult.run("run", "--encoding", "no such", "add-file", legacyFile)
                        .err())
                .contains("no encoding called “no such”");
        assertThat(CliResult.run(
                                "run",
                                "--json",
                                "--encoding",
                                "cp1252",
                                "--column",
                                "name",
                                "add-file",
                                legacyFile,
                                "check-file",
                                bomFile)
                        .parseJson()
                        .findValuesAsString("word"))
                .containsExactly("José", "Zoë", "Zoë");
    }

    private CliResult runAddFile(String name, String text, @Nullable String column) throws IOException {
        Path file = Files.writeString(
                directory.resolve(name), text.replace("/", "\r\n").replace('→', '\t'));
        return column == null
                ? CliResult.run("run", "--json", "add-file", file.toString())
                : CliResult.run("run", "--json", "--column", column, "add-file", file.toString());
    }
}
