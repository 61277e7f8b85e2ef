package org.bloomscope.view.graphics;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NamedConstant;

/** A standalone figure with its own background, ready for export. */
public record ExportImage(String title, Figure figure) {
    public enum Format implements NamedConstant {
        PNG("png"),
        SVG("svg");

        private final String storedName;

        Format(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }

        public String getExtension() {
            return "." + EnumNames.format(this);
        }
    }

    public byte[] toSvg(Palette palette) {
        return SvgWriter.renderDocument(figure, palette, title).getBytes(UTF_8);
    }
}
