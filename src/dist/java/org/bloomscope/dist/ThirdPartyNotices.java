package org.bloomscope.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.xml.sax.SAXException;

/**
 * Writes THIRD-PARTY from the POMs and jars on the app's runtime class path. It runs as a source file, on the JDK
 * alone.
 */
public final class ThirdPartyNotices {
    private static final Path LICENSE_DIRECTORY = Path.of("src", "dist", "licenses");
    private static final Pattern LEGAL_FILE =
            Pattern.compile("(?i)(META-INF/)?[^/]*(licen[cs]e|notice|copying)[^/.]*(\\.txt|\\.md)?");

    private final Set<String> entries = new LinkedHashSet<>();
    /**
     * The license texts, keyed by their normalized content so that a text shared by several libraries is printed once.
     */
    private final Map<String, LicenseText> texts = new LinkedHashMap<>();

    private record LicenseText(String text, Set<String> owners) {}

    /** Takes three arguments: the app's class path, its resource directory, and the output file. */
    public static void main(String[] args) throws IOException {
        ThirdPartyNotices notices = new ThirdPartyNotices();
        for (String jar : args[0].split(File.pathSeparator, -1)) {
            notices.addLibrary(Path.of(jar));
        }
        notices.addResources(Path.of(args[1]));
        Files.writeString(Path.of(args[2]), notices.formatDocument());
    }

    void addLibrary(Path jar) throws IOException {
        Pom pom = Pom.read(jar.getParent());
        String name = pom.artifact() + " " + pom.version();
        String license =
                pom.findInheritedValue("licenses/license[contains(name, 'Apache')]/name", "licenses/license/name");
        entries.add(name + " (" + pom.getGroupId() + ")\n  Licence: " + license + "\n  Project: "
                + pom.findInheritedValue("scm/url", "url"));

        List<String> licenseTexts = new ArrayList<>();
        Path storedLicenseFile =
                LICENSE_DIRECTORY.resolve(license.contains("Apache") ? "Apache-2.0.txt" : pom.getGroupId() + ".txt");
        if (Files.exists(storedLicenseFile)) {
            licenseTexts.add(Files.readString(storedLicenseFile));
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (LEGAL_FILE.matcher(entry.getName()).matches()) {
                    licenseTexts.add(new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
                }
            }
        }
        if (licenseTexts.isEmpty()) {
            throw new IllegalStateException(
                    name + " has no licence text in its jar. Put it in " + storedLicenseFile + ".");
        }
        licenseTexts.forEach(text -> addText(name, text));
    }

    /**
     * Adds each third-party resource under {@code directory}, such as a font, that has a NAME-LICENSE.txt file beside
     * it.
     */
    void addResources(Path directory) throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.filter(path -> path.toString().endsWith("-LICENSE.txt"))
                    .sorted()
                    .toList()) {
                String name = file.getFileName().toString().replace("-LICENSE.txt", "");
                entries.add(name + "\n  Licence: see below");
                addText(name, Files.readString(file));
            }
        }
    }

    private void addText(String owner, String text) {
        String normalizedText = text.replaceAll("\\s+", "").replace("https:", "http:");
        texts.computeIfAbsent(
                        normalizedText,
                        _ -> new LicenseText(text.replace("\r", "").stripTrailing(), new LinkedHashSet<>()))
                .owners()
                .add(owner);
    }

    String formatDocument() {
        StringBuilder out = new StringBuilder("""
                Bloomscope includes the work below, unchanged but for Noto Sans Math, of which it has some signs. Its
                web pages hold parts of hash4j, commonmark, Bouncy Castle, JZlib and TeaVM's class library, compiled to
                JavaScript. A package with its own Java runtime also has that runtime's licences, in the runtime's
                "legal" folder.

                """).append(String.join("\n\n", entries));
        String separator = "=".repeat(80);
        for (LicenseText text : texts.values()) {
            out.append(
                    String.join("\n", "\n\n", separator, String.join("\n", text.owners()), separator, "", text.text()));
        }
        return out.append('\n').toString();
    }

    /** A POM in a Maven repository, whose directory path consists of the group, the artifact and the version. */
    private record Pom(Path directory, String artifact, String version, Document xml) {
        static Pom read(Path directory) throws IOException {
            String artifact = directory.getParent().getFileName().toString();
            String version = directory.getFileName().toString();
            File file = directory.resolve(artifact + "-" + version + ".pom").toFile();
            try {
                return new Pom(
                        directory,
                        artifact,
                        version,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(file));
            } catch (ParserConfigurationException | SAXException e) {
                throw new IOException("Cannot read " + file, e);
            }
        }

        String getGroupId() {
            return findValue("groupId", "parent/groupId");
        }

        String findInheritedValue(String... paths) throws IOException {
            String value = findValue(paths);
            return value.isEmpty() && !findValue("parent").isEmpty()
                    ? readParent().findInheritedValue(paths)
                    : value;
        }

        private Pom readParent() throws IOException {
            Path repository = directory.getParent().getParent();
            for (int segmentCount = getGroupId().split("\\.", -1).length; segmentCount > 0; segmentCount--) {
                repository = repository.getParent();
            }
            return read(repository
                    .resolve(findValue("parent/groupId").replace('.', '/'))
                    .resolve(findValue("parent/artifactId"))
                    .resolve(findValue("parent/version")));
        }

        /** Returns the first non-empty value of the XPath {@code paths} in this POM, or an empty string. */
        private String findValue(String... paths) {
            try {
                for (String path : paths) {
                    String value = XPathFactory.newInstance()
                            .newXPath()
                            .evaluate("/project/" + path, xml)
                            .strip();
                    if (!value.isEmpty()) {
                        return value;
                    }
                }
                return "";
            } catch (XPathExpressionException e) {
                throw new IllegalArgumentException(e);
            }
        }
    }
}
