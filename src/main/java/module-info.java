/** A Bloom filter visualizer. It is an application, and offers no API. */
@org.jspecify.annotations.NullMarked
module org.bloomscope {
    requires com.dynatrace.hash4j;
    requires com.samskivert.jmustache;
    requires de.siegmar.fastcsv;
    requires info.picocli;
    requires java.desktop;
    requires java.logging;
    requires javafx.controls;
    requires javafx.fxml;
    requires org.apache.commons.io;
    requires org.commonmark;
    requires tools.jackson.databind;
    requires static org.jspecify;

    // Exporting a package makes this a root module, so that the launcher need not name it.
    exports org.bloomscope;

    opens org.bloomscope.cli to
            tools.jackson.databind,
            info.picocli;
    opens org.bloomscope.cli.options to
            info.picocli;
    opens org.bloomscope.exercise.problem to
            tools.jackson.databind;
    opens org.bloomscope.export.site to
            com.samskivert.jmustache;
    opens org.bloomscope.export.worksheet to
            com.samskivert.jmustache;
    opens org.bloomscope.core.math to
            tools.jackson.databind;
    opens org.bloomscope.view.messages.sizing to
            tools.jackson.databind;
    opens org.bloomscope.desktop to
            javafx.fxml;
    opens org.bloomscope.desktop.controls to
            javafx.controls,
            javafx.fxml;
    opens org.bloomscope.desktop.exercise to
            javafx.fxml;
    opens org.bloomscope.desktop.explore to
            javafx.fxml;
    opens org.bloomscope.desktop.explore.card to
            javafx.fxml;
    opens org.bloomscope.desktop.explore.files to
            javafx.fxml;
    opens org.bloomscope.desktop.explore.hashes to
            javafx.fxml;
    opens org.bloomscope.desktop.explore.lesson to
            javafx.fxml;
    opens org.bloomscope.desktop.explore.editor to
            javafx.fxml;
    opens org.bloomscope.desktop.explore.panels to
            javafx.fxml;
    opens org.bloomscope.desktop.figure to
            javafx.fxml;
    opens org.bloomscope.desktop.learn to
            javafx.fxml;
    opens org.bloomscope.desktop.wordlist to
            javafx.fxml;
    opens org.bloomscope.desktop.measure to
            javafx.fxml;
    opens org.bloomscope.desktop.practice to
            javafx.fxml;
    opens org.bloomscope.desktop.screen to
            javafx.fxml;
    opens org.bloomscope.desktop.size to
            javafx.fxml;
    opens org.bloomscope.desktop.speaker to
            javafx.fxml;
}
