package org.bloomscope.desktop.size;

import java.util.Locale;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.controls.Visibility;
import org.bloomscope.desktop.controls.WindowMode;
import org.bloomscope.view.messages.sizing.SizingSummary;
import org.bloomscope.view.messages.sizing.UsageSnippet;
import org.bloomscope.view.messages.sizing.UsageSnippets;

/** A card that lists a usage snippet for each library or database, with a Copy button. */
public final class UsageSnippetCard extends VBox {
    private final Label title = NodeUtils.createLabel("", "heading");
    private final VBox rows = NodeUtils.withStyleClasses(new VBox(), "snippets");

    public UsageSnippetCard() {
        getStyleClass().addAll("card", "display");
        ScrollPane scrollPane = new ScrollPane(rows);
        scrollPane.setFitToWidth(true);
        scrollPane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setVgrow(scrollPane, Priority.ALWAYS);
        getChildren().addAll(title, scrollPane);
    }

    void showSnippets(SizingSummary summary, DialogLayer dialogLayer) {
        UsageSnippets snippets = UsageSnippets.of(summary);
        title.setText(snippets.formatTitle());
        rows.getChildren()
                .setAll(snippets.createSnippets().stream()
                        .map(snippet -> createSnippetRow(snippet, dialogLayer))
                        .toList());
        if (!summary.describeSizingDifferences().isEmpty()) {
            rows.getChildren().add(0, createWrappingLabel(summary.describeSizingDifferences(), "muted"));
        }
        rows.getChildren().add(createWrappingLabel(snippets.describeOtherKinds(), "muted"));
    }

    private static Node createSnippetRow(UsageSnippet snippet, DialogLayer dialogLayer) {
        Label code = createWrappingLabel(snippet.code(), "snippet-code");
        HBox.setHgrow(code, Priority.ALWAYS);
        Button copyButton = Visibility.hideInModes(
                NodeUtils.createButton(
                        "Copy",
                        () -> {
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, snippet.code()));
                            dialogLayer.showToast("Copied the snippet for " + snippet.system() + ".");
                        },
                        "small"),
                WindowMode.IMAGE_CAPTURE,
                WindowMode.PRESENT);
        copyButton.setId("copy-" + snippet.system().toLowerCase(Locale.ROOT));
        copyButton.setAccessibleText("Copy the snippet for " + snippet.system());
        copyButton.setMinWidth(USE_PREF_SIZE);
        HBox line = NodeUtils.withStyleClasses(new HBox(code, copyButton), "row");
        NodeUtils.setVisible(line, !snippet.code().isEmpty());
        VBox body = NodeUtils.withStyleClasses(
                new VBox(line, createWrappingLabel(snippet.differences(), "muted")), "snippet-body");
        HBox.setHgrow(body, Priority.ALWAYS);
        return new HBox(NodeUtils.createLabel(snippet.system(), "strong", "snippet-system"), body);
    }

    private static Label createWrappingLabel(String text, String styleClass) {
        Label label = NodeUtils.createLabel(text, styleClass);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }
}
