package org.bloomscope.script.editor;

import java.util.List;
import org.bloomscope.script.model.StepDefinition;

/**
 * Temporary steps that diverge from a script, and are not part of it unless merged.
 *
 * @param afterStep the script step that they follow
 * @param returnFrame the frame to return to
 */
public record Branch(int afterStep, int returnFrame, List<StepDefinition> definitions) {}
