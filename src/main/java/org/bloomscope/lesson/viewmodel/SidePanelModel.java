package org.bloomscope.lesson.viewmodel;

import java.util.List;
import java.util.Optional;
import org.bloomscope.common.markup.Markup;
import org.bloomscope.common.text.NamedConstant;
import org.bloomscope.view.chart.ChartModel;

/** The content of a side panel, as rows of text that a slide or a web page lays out. */
public record SidePanelModel(String title, List<Row> rows, Optional<ChartModel> chart) {
    public enum Style implements NamedConstant {
        /** Body text in note markup. */
        TEXT("prose"),
        /** Secondary text in note markup. */
        REMARK("remark"),
        /** Plain text, with a value at the end of its line. */
        ENTRY("entry"),
        /** An entry that indicates an error. */
        ERROR("fault"),
        /** Plain text with significant indentation. */
        CODE("code");

        private final String storedName;

        Style(String storedName) {
            this.storedName = storedName;
        }

        @Override
        public String getStoredName() {
            return storedName;
        }

        public boolean isMarkup() {
            return this == TEXT || this == REMARK;
        }
    }

    /** A row of the panel. It is highlighted if {@code current} is true. */
    public record Row(Style style, String text, String value, boolean current) {
        static Row createRemark(String plainText) {
            return new Row(Style.REMARK, Markup.escape(plainText), "", false);
        }

        static Row createEntry(String name, String value) {
            return new Row(Style.ENTRY, name, value, false);
        }
    }
}
