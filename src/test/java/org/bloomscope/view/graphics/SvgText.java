package org.bloomscope.view.graphics;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Extracts the text content of an SVG file with an XML parser. */
public final class SvgText {
    private SvgText() {}

    public static String readText(Path file) throws IOException {
        try {
            NodeList texts = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(file.toFile())
                    .getElementsByTagName("text");
            return IntStream.range(0, texts.getLength())
                    .mapToObj(i -> texts.item(i).getTextContent())
                    .collect(Collectors.joining(" "));
        } catch (SAXException | ParserConfigurationException e) {
            throw new AssertionError(e);
        }
    }
}
