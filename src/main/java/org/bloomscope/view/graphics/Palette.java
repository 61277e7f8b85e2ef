package org.bloomscope.view.graphics;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.bloomscope.common.text.CssNames;
import org.bloomscope.common.text.TextResources;

/** The colors of a theme, parsed from themes.css so that each is defined only once. */
public enum Palette {
    LIGHT(".root,"),
    DARK(".root:dark,"),
    PROJECTOR(".root:projector,");

    private final String selector;

    Palette(String selector) {
        this.selector = selector;
    }

    /** Returns the CSS color for {@code role}, such as "#1f56c4" or "none". */
    public String getColor(ColorRole role) {
        return requireNonNull(requireNonNull(ColorTable.COLORS.get(this)).get(role));
    }

    private static final class ColorTable {
        static final Map<Palette, Map<ColorRole, String>> COLORS = new EnumMap<>(Palette.class);

        static {
            String css = TextResources.readText(Palette.class, "/org/bloomscope/desktop/theme/themes.css");
            for (Palette palette : values()) {
                // A theme defines only the colors that differ from the light theme.
                Map<String, String> colorsByName = new HashMap<>(Map.of("none", "none"));
                for (Palette layer : List.of(LIGHT, palette)) {
                    int start = css.indexOf(layer.selector);
                    Pattern.compile(" -([\\w-]+): (#\\w{6})")
                            .matcher(css.substring(start, css.indexOf('}', start)))
                            .results()
                            .forEach(match -> colorsByName.put(match.group(1), match.group(2)));
                }
                Map<ColorRole, String> colors = new EnumMap<>(ColorRole.class);
                for (ColorRole role : ColorRole.values()) {
                    colors.put(role, requireNonNull(colorsByName.get(CssNames.format(role))));
                }
                COLORS.put(palette, colors);
            }
        }
    }
}
