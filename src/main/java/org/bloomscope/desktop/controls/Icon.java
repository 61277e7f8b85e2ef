package org.bloomscope.desktop.controls;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;

/** A stroked icon on a 20 by 20 grid, drawn in the surrounding text color. */
public final class Icon extends Region {
    private static final double SIZE = 20;
    private static final Map<String, String> PATHS = Map.ofEntries(
            Map.entry("undo", "M7 4 3 8l4 4M3 8h9.5a4.5 4.5 0 0 1 0 9H9"),
            Map.entry("replay", "M4.5 12a6 6 0 1 0 .8-5.5M4.5 3v4h4"),
            Map.entry("back", "M5 4.5v11M15 4.5v11L8 10z"),
            Map.entry("forward", "M15 4.5v11M5 4.5v11l7-5.5z"),
            Map.entry("play", "M6 4v12l10-6z"),
            Map.entry("pause", "M7 4.5v11M13 4.5v11"),
            Map.entry("menu", "M6 8.5l4 4 4-4"),
            Map.entry("up", "M10 16V4M5 9l5-5 5 5"),
            Map.entry("down", "M10 4v12M5 11l5 5 5-5"),
            Map.entry("bin", "M4 6h12M8 6V3.5h4V6M5.5 6l.8 10.5h7.4L14.5 6"),
            Map.entry("plus", "M10 5v10M5 10h10"),
            Map.entry("minus", "M5 10h10"),
            Map.entry("cross", "M5.5 5.5l9 9M14.5 5.5l-9 9"),
            Map.entry("unequal", "M4 7.5h12M4 12.5h12M13.5 3.5l-7 13"),
            Map.entry("info", "M10 9v7M10 4.5v.1"),
            Map.entry("tick", "M4.5 10.5l4 4 7-8.5"),
            Map.entry("question", "M6.8 7a3.2 3.2 0 1 1 4.7 2.9C10.5 10.5 10 11 10 12.2M10 15.8v.1"),
            Map.entry("alert", "M10 4v7.5M10 15.8v.1"),
            Map.entry("dots", "M5 10h.1M10 10h.1M15 10h.1"),
            Map.entry("arrow", "M3.5 10h13M11.5 5l5 5-5 5"));

    private final SVGPath path = NodeUtils.withStyleClasses(new SVGPath(), "stroke");
    private String name = "";

    public Icon() {
        getStyleClass().add("icon");
        getChildren().add(path);
        path.setManaged(false);
        setPrefSize(SIZE, SIZE);
        setMinSize(SIZE, SIZE);
        setMaxSize(SIZE, SIZE);
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        this.name = name;
        path.setContent(requireNonNull(PATHS.get(name), name));
    }
}
