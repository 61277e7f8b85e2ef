package org.bloomscope.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javafx.stage.Stage;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.core.json.JsonFactory;

class ThirdPartyTest {
    @TempDir
    Path repository;

    @Test
    void formatDocumentIncludesLicensesOfLibrariesAndFont() throws IOException, URISyntaxException {
        ThirdPartyNotices notices = new ThirdPartyNotices();
        for (Class<?> type : List.of(Stage.class, JsonFactory.class, IOUtils.class)) {
            notices.addLibrary(Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI()));
        }
        notices.addResources(Path.of("src", "main", "resources"));
        assertThat(notices.formatDocument())
                .contains(
                        "Licence: GPLv2+CE",
                        "\"CLASSPATH\" EXCEPTION TO THE GPL",
                        "source is at https://github.com/openjdk/jfx")
                .contains("Jackson JSON processor", "The Apache Software Foundation", "SIL Open Font License")
                .containsOnlyOnce("The GNU General Public License (GPL)");
    }

    @Test
    void addLibraryThrowsOnlyWhenLicenseTextIsMissing() throws IOException {
        ThirdPartyNotices notices = new ThirdPartyNotices();
        notices.addLibrary(createLibraryJar("tidy", "META-INF/LICENSE.txt"));
        assertThat(notices.formatDocument()).contains("tidy 1.0 (org.example)", "Licence: BSD", "The text of tidy");
        Path unlicensedJar = createLibraryJar("bare", "org/example/License.class");
        assertThatThrownBy(() -> notices.addLibrary(unlicensedJar))
                .hasMessageContainingAll("bare 1.0", "org.example.txt");
    }

    private Path createLibraryJar(String name, String entryName) throws IOException {
        Path directory = Files.createDirectories(repository.resolve("org/example/" + name + "/1.0"));
        Files.writeString(
                directory.resolve(name + "-1.0.pom"),
                "<project><groupId>org.example</groupId><licenses><license><name>BSD</name></license></licenses></project>");
        Path jar = directory.resolve(name + "-1.0.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry(entryName));
            zip.write(("The text of " + name).getBytes(UTF_8));
        }
        return jar;
    }
}
