package org.bloomscope.common.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MacOpenFileHandlerTest {
    @Test
    void setHandlersDeliversPendingEvents() {
        MacOpenFileHandler handler = new MacOpenFileHandler();
        List<String> events = new ArrayList<>();
        handler.handleOpenFile(Path.of("first.bloom"));
        handler.setHandlers(file -> events.add(file.toString()), () -> events.add("quit"));
        handler.handleOpenFile(Path.of("second.bloom"));
        handler.handleQuitRequest();
        assertThat(events).containsExactly("first.bloom", "second.bloom", "quit");
    }
}
