package org.bloomscope.io.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.hash.TableScheme;
import org.bloomscope.io.script.BloomReader;
import org.bloomscope.io.script.BloomWriter;
import org.bloomscope.script.editor.Branch;
import org.bloomscope.script.editor.BranchedScript;
import org.bloomscope.script.editor.SavedFile;
import org.bloomscope.script.editor.ScriptDocument;
import org.bloomscope.script.model.Command;
import org.bloomscope.script.model.DemoScript;
import org.bloomscope.script.model.StepDefinition;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * An autosaved script for crash recovery. Its file is one JSON header line, followed by a {@code .bloom} document whose
 * last steps belong to the branch.
 *
 * @param unsaved whether it has unsaved notes, or unsaved changes to a file
 */
public record Draft(BranchedScript branchedScript, Optional<SavedFile> savedFile, boolean unsaved) {
    private static final int MAX_HEADER_LENGTH = 50_000;

    /** The metadata of a draft, readable without parsing its steps. */
    public record Header(
            String title,
            int stepCount,
            Optional<SavedFile> savedFile,
            boolean unsaved,
            boolean hasTable,
            int branchPoint,
            int branchLeftAt,
            int branchStepCount) {
        /** Returns whether the draft has unsaved edits or an associated file. Such a draft is offered at launch. */
        public boolean shouldOfferRecovery() {
            return unsaved || savedFile.isPresent();
        }

        /** Returns whether the draft contains only exploratory steps, and so may be pruned. */
        boolean isDisposable() {
            return !shouldOfferRecovery() && !hasTable;
        }
    }

    public static Draft of(ScriptDocument document) {
        return new Draft(
                new BranchedScript(document.getScript(), document.getContent().branch()),
                document.getSavedFile(),
                document.hasUnsavedEdits());
    }

    byte[] toBytes() {
        DemoScript script = branchedScript.script();
        Branch branch = branchedScript.branch().orElse(new Branch(0, 0, List.of()));
        ObjectNode header = JsonNodeFactory.instance
                .objectNode()
                .put("title", TextUtils.truncate(script.title(), 60))
                .put("steps", script.size())
                .put("unsaved", unsaved)
                .put("table", hasTable(branchedScript.appendBranch()))
                .put("tripAfter", branch.afterStep())
                .put("tripLeftAt", branch.returnFrame())
                .put("tripSteps", branch.definitions().size());
        savedFile.ifPresent(saved -> header.put("file", saved.file().toString()).put("digest", saved.digest()));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes((header + "\n").getBytes(UTF_8));
        bytes.writeBytes(BloomWriter.toBytes(branchedScript.appendBranch()));
        return bytes.toByteArray();
    }

    private static boolean hasTable(DemoScript script) {
        return script.definitions().stream().map(StepDefinition::command).anyMatch(command -> switch (command) {
            case Command.Define _, Command.Load _ -> true;
            case Command.Configure configure ->
                configure.config().scheme() instanceof TableScheme table
                        && !table.rows().isEmpty();
            case Command.Add _,
                    Command.Check _,
                    Command.Remove _,
                    Command.AddAll _,
                    Command.CheckAll _,
                    Command.Combine _,
                    Command.Reset _,
                    Command.Clear _,
                    Command.ShowNote _ -> false;
        });
    }

    static Draft read(Reader reader) throws IOException {
        Header header = readHeader(reader);
        DemoScript fullScript = BloomReader.read(reader);
        int stepCount = fullScript.size() - header.branchStepCount();
        if (header.branchStepCount() < 0 || header.branchPoint() < 0 || header.branchPoint() > stepCount) {
            throw new InvalidInputException("Its own steps do not fit the demo’s steps.");
        }
        Optional<Branch> branch = Optional.of(new Branch(
                header.branchPoint(),
                header.branchLeftAt(),
                fullScript.definitions().subList(stepCount, fullScript.size())));
        return new Draft(
                new BranchedScript(
                        fullScript.truncateAfter(stepCount),
                        branch.filter(candidate -> !candidate.definitions().isEmpty())),
                header.savedFile(),
                header.unsaved());
    }

    static Header readHeader(Reader reader) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = reader.read(); c >= 0 && c != '\n' && line.length() < MAX_HEADER_LENGTH; c = reader.read()) {
            line.append((char) c);
        }
        try {
            return parseHeader(JsonMapper.shared().readTree(line.toString()));
        } catch (JacksonException e) {
            throw new IOException("The first line of the draft is not a valid heading", e);
        }
    }

    private static Header parseHeader(JsonNode json) {
        return new Header(
                json.path("title").asString(""),
                json.required("steps").asInt(),
                Optional.ofNullable(json.get("file"))
                        .map(file -> new SavedFile(
                                Path.of(file.asString()), json.path("digest").asString(""))),
                json.path("unsaved").asBoolean(false),
                json.path("table").asBoolean(false),
                json.path("tripAfter").asInt(0),
                json.path("tripLeftAt").asInt(0),
                json.path("tripSteps").asInt(0));
    }
}
