package org.bloomscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.ListView;
import org.junit.jupiter.api.Test;

class WordListDialogTest extends WindowTest {
    @Test
    void selectColumnSkipsTitleAndHeaderRows() throws IOException {
        dropFile("class.csv", "Spring term;\n\nId;Name\n1;Alice\n;\n2;\"Smith; Bob\"\n", "UTF-8");
        assertThat(getPreviewKeys()).containsExactly("Spring term", "Id", "1", "2");
        selectMenuItem("#listColumn", "Name");
        click("#listHeading");
        assertThat(getPreviewKeys()).containsExactly("Alice", "Smith; Bob");
        assertThat(getText("#listStatus")).isEqualTo("2 words, from below line 3");
        click("#addAll");
        waitUntilIdle();
        assertThat(getText("#wordCount")).isEqualTo("5 keys added");
        submitText("#word", "Alice");
        assertThat(getText("#verdict")).contains("possibly").doesNotContain("never added");
    }

    @Test
    void selectHeaderRowSkipsTitleInSingleColumnFile() throws IOException {
        dropFile("class.csv", "Spring term\nName\n\"O\"\"Neil\"\n", "UTF-8");
        assertThat(findNode("#listColumn")).isEmpty();
        click("#listHeading");
        selectMenuItem("#listHeadingRow", "Name");
        assertThat(getPreviewKeys()).containsExactly("O\"Neil");
        click("#listHeading");
        assertThat(getPreviewKeys()).containsExactly("Spring term", "Name", "O\"Neil");
    }

    @Test
    void pasteParsesTabsAsTableUntilSeparatorIsChanged() {
        selectMenuItem("#file", "word list");
        typeText("#listText", "Alice\t7B\nBob\t7C\n");
        assertThat(getPreviewKeys()).containsExactly("Alice", "Bob");
        selectMenuItem("#listSeparator", "A word per line");
        assertThat(getPreviewKeys()).containsExactly("Alice\t7B", "Bob\t7C");
    }

    @Test
    void commasSplitLineOnlyWhenSplitIsClicked() throws IOException {
        dropFile("oneline.txt", "apple, banana, cherry", "UTF-8");
        assertThat(getPreviewKeys()).containsExactly("apple, banana, cherry");
        click("#listSplit");
        assertThat(getPreviewKeys()).containsExactly("apple", "banana", "cherry");
        click("#clearList");
        typeText("#listText", "kiwi");
        assertThat(getPreviewKeys()).containsExactly("kiwi");
        assertThat(findNode("#listSplit")).isEmpty();
    }

    @Test
    void openReportsInvalidLineUntilEncodingIsSelected() throws IOException {
        dropFile("old.csv", "Name\r\nJosé\r\nZoë\r\n", "windows-1252");
        assertThat(getText("#listStatus")).contains("old.csv: Line 2 is not UTF-8", "encoding");
        assertThat(findNode("Add all")).isEmpty();
        selectMenuItem("#listEncoding", "windows-1252");
        assertThat(getPreviewKeys()).containsExactly("Name", "José", "Zoë");
    }

    @Test
    void addAllRejectsListWhenKeyIsTooLong() {
        selectMenuItem("#file", "word list");
        typeText("#listText", "kiwi\n" + "x".repeat(2001));
        click("#addAll");
        assertThat(getText("#listStatus")).contains("Line 2", "too long");
        assertThat(getPreviewKeys()).isEmpty();
    }

    @Test
    void pasteKeepsAllRowsAndRendersOnlyVisibleOnes() {
        selectMenuItem("#file", "word list");
        typeText(
                "#listText",
                IntStream.range(0, 500_000).mapToObj(i -> i + "\tw" + i).collect(Collectors.joining("\n")));
        selectMenuItem("#listColumn", "w0");
        assertThat(getText("#listStatus")).isEqualTo("500,000 words");
        assertThat(getPreviewKeys()).endsWith("w499999");
        assertThat(getText("#dialog")).hasSizeLessThan(2_000);
    }

    private void dropFile(String name, String text, String charset) throws IOException {
        Path file = Files.writeString(tempDirectory.resolve(name), text, Charset.forName(charset));
        runOnFxThread(() -> mainWindow.openDroppedFile(file));
        waitUntilIdle();
    }

    private List<String> getPreviewKeys() {
        ListView<?> view = (ListView<?>) getNode("#listPreview");
        return callOnFxThread(
                () -> view.getItems().stream().map(String::valueOf).toList());
    }

    @Test
    void openPromptsForSeparatorWhenAmbiguous() throws IOException {
        Path file = Files.writeString(tempDirectory.resolve("tie.csv"), "Al,a;b\nBo,c;d\n");
        runOnFxThread(() -> mainWindow.openDroppedFile(file));
        waitUntilIdle();
        assertThat(getText("#listStatus")).contains("at commas or at semicolons");
        selectMenuItem("#listSeparator", "Comma table");
        assertThat(getText("#listPreview")).isEqualTo("1 Al 2 Bo");
    }
}
