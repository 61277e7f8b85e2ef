package org.bloomscope.io.draft;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.bloomscope.script.editor.BranchedScript;
import org.bloomscope.script.editor.SavedFile;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftDirectoryTest {
    @TempDir
    Path directory;

    @Test
    void writeKeepsDraftsWithNotesOrFileWhenPruning() {
        DemoScript annotated = DemoScript.EMPTY.withStepsInserted(
                0, List.of(new StepDefinition(new Command.ShowNote()).withNote("Mine")));
        DemoScript disposable =
                DemoScript.EMPTY.withStepsInserted(0, List.of(new StepDefinition(new Command.Check("mango"))));
        Optional<SavedFile> file = Optional.of(new SavedFile(directory.resolve("a.bloom"), ""));
        DraftDirectory drafts = new DraftDirectory(directory, new UUID(0, 1));
        for (int round = 0; round < 25; round++) {
            drafts.write(
                    drafts.getDraftPath(3 * round), new Draft(new BranchedScript(annotated), Optional.empty(), true));
            drafts.write(drafts.getDraftPath(3 * round + 1), new Draft(new BranchedScript(disposable), file, false));
            drafts.write(
                    drafts.getDraftPath(3 * round + 2),
                    new Draft(new BranchedScript(disposable), Optional.empty(), false));
        }
        assertThat(drafts.listDrafts())
                .filteredOn(entry -> entry.header().shouldOfferRecovery())
                .hasSize(50);
        assertThat(drafts.listDrafts()).hasSize(50 + 20);
        assertThat(drafts.getDraftPath(74)).exists();
        drafts.close();
    }

    @Test
    void writeKeepsDraftsWithCustomTableWhenPruning() {
        DemoScript table = DemoScript.EMPTY.withStepsInserted(
                0, List.of(new StepDefinition(new Command.Define("cat", List.of(1, 4, 7)))));
        DraftDirectory drafts = new DraftDirectory(directory, new UUID(0, 1));
        for (int number = 0; number < 25; number++) {
            drafts.write(drafts.getDraftPath(number), new Draft(new BranchedScript(table), Optional.empty(), false));
        }
        assertThat(drafts.listDrafts()).hasSize(25);
        drafts.close();
    }
}
