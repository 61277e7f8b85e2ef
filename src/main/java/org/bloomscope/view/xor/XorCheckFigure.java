package org.bloomscope.view.xor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.LabelAbbreviator;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.Trace;
import org.bloomscope.script.model.Scene;
import org.bloomscope.script.state.FilterState;
import org.bloomscope.script.suggestion.NonMemberGenerator;
import org.bloomscope.view.graphics.ColorRole;
import org.bloomscope.view.graphics.Stroke;
import org.bloomscope.view.interactive.model.FigureBuilder;
import org.bloomscope.view.interactive.model.InteractiveFigure;

/**
 * Shows a membership check as a column-by-column xor. A few members and one non-member can be clicked.
 *
 * @param checks the check result of each visible member, followed by that of the non-member
 * @param progress the completed fraction of the selected key's xor animation
 */
record XorCheckFigure(
        FilterState state,
        BuildAttempt attempt,
        List<CheckResult> checks,
        int selectedIndex,
        int nonMemberIndex,
        double progress)
        implements InteractiveFigure {
    private static final String NON_MEMBER_ID = "stranger";
    private static final String KEY_ID_PREFIX = "key-";

    record CheckResult(String key, List<Integer> slots, int fingerprint, boolean positive) {
        static CheckResult of(FilterState state, String key) {
            Trace trace = state.getFilter().check(key);
            return new CheckResult(
                    key,
                    trace.getIndexes().stream().map(Long::intValue).toList(),
                    trace.getFingerprint().orElseThrow(),
                    trace.succeeded());
        }
    }

    static XorCheckFigure of(FilterState state, BuildAttempt attempt, Optional<String> key) {
        List<String> keys = new ArrayList<>(
                attempt.keys().subList(0, Math.min(attempt.keys().size(), BuildAttempt.MAX_VISIBLE_KEYS - 1)));
        key.filter(candidate -> state.getGroundTruth().contains(candidate) && !keys.contains(candidate))
                .ifPresent(member -> keys.set(keys.size() - 1, member));
        keys.add(key.filter(candidate -> !state.getGroundTruth().contains(candidate))
                .orElseGet(() -> generateNonMember(state, 0)));
        return new XorCheckFigure(
                state,
                attempt,
                keys.stream().map(candidate -> CheckResult.of(state, candidate)).toList(),
                key.map(keys::indexOf).orElse(0),
                0,
                0);
    }

    private static String generateNonMember(FilterState state, int number) {
        return NonMemberGenerator.streamNonMembers(state)
                .limit(number + 1L)
                .toList()
                .get(number);
    }

    private CheckResult getSelectedCheck() {
        return checks.get(selectedIndex);
    }

    private boolean isNonMember(int index) {
        return index == checks.size() - 1;
    }

    @Override
    public Scene.CloseUp toInputMap() {
        return Scene.CloseUp.DEFAULT
                .withView(EnumNames.format(XorCloseUpType.CHECK))
                .withCheck(getSelectedCheck().key());
    }

    @Override
    public List<Button> getButtons() {
        return List.of(new Button(NON_MEMBER_ID, "Check another non-member"));
    }

    @Override
    public InteractiveFigure handleClick(String id) {
        if (!id.equals(NON_MEMBER_ID)) {
            return new XorCheckFigure(
                    state, attempt, checks, Integer.parseInt(id.substring(KEY_ID_PREFIX.length())), nonMemberIndex, 0);
        }
        List<CheckResult> newChecks = new ArrayList<>(checks);
        newChecks.set(checks.size() - 1, CheckResult.of(state, generateNonMember(state, nonMemberIndex + 1)));
        return new XorCheckFigure(state, attempt, newChecks, checks.size() - 1, nonMemberIndex + 1, 0);
    }

    @Override
    public boolean isAnimating() {
        return progress < 1;
    }

    @Override
    public InteractiveFigure advanceTime(double seconds) {
        return new XorCheckFigure(
                state,
                attempt,
                checks,
                selectedIndex,
                nonMemberIndex,
                Math.min(1, progress + seconds / XorSumRenderer.ANIMATION_SECONDS));
    }

    private LabelAbbreviator getKeyLabels() {
        return LabelAbbreviator.forKeyLists(
                List.of(checks.stream().map(CheckResult::key).toList()));
    }

    private String formatCaption() {
        if (isAnimating()) {
            return "Read down each column: an odd number of 1s gives 1, and an even number gives 0.";
        }
        String key = getKeyLabels().quote(getSelectedCheck().key());
        if (!getSelectedCheck().positive()) {
            return "The xor is not its fingerprint, so " + key + " is definitely not in the set.";
        }
        return isNonMember(selectedIndex)
                ? key + " was never added, but by chance the xor is its fingerprint: a false positive."
                : "The xor is its fingerprint, so " + key + " is possibly in the set.";
    }

    @Override
    public String getDescription() {
        return attempt.formatSubtitle() + ". Its slots hold "
                + TextUtils.formatList(getSelectedCheck().slots().stream()
                        .map(state.getFilter()::getCell)
                        .toList()) + ". " + formatCaption();
    }

    @Override
    public Layout layOut(double width, double height, double textSize) {
        int memberCount = checks.size() - 1;
        FigureBuilder builder = new FigureBuilder(
                width,
                height,
                textSize,
                attempt.formatSubtitle()
                        + (memberCount < attempt.keys().size() ? ". Only " + memberCount + " keys are shown." : ""),
                formatCaption());
        XorSumRenderer renderer = new XorSumRenderer(
                builder,
                state.getConfig().get(ParameterSpec.FINGERPRINT),
                attempt.getSlotsPerRow(),
                checks.stream().map(CheckResult::slots).toList());
        HyperedgeLayout edges = renderer.getEdgeLayout();
        for (int index = 0; index < checks.size(); index++) {
            String key = checks.get(index).key();
            builder.add(builder.createKeyLabel(
                    key,
                    getKeyLabels(),
                    edges.getKeyBounds(index),
                    getColor(index),
                    index == selectedIndex,
                    isNonMember(index)));
            builder.addTarget(
                    KEY_ID_PREFIX + index,
                    "Check " + getKeyLabels().quote(key) + (isNonMember(index) ? ", which was never added" : ""),
                    edges.getKeyBounds(index));
        }
        builder.add(edges.createEdge(selectedIndex, new Stroke(getColor(selectedIndex), builder.getTextSize() / 4)));
        renderer.drawSlots(
                slot -> OptionalInt.of(state.getFilter().getCell(slot)),
                getSelectedCheck().slots());
        renderer.drawCalculation(
                getSelectedCheck().slots().stream()
                        .map(slot -> new XorSumRenderer.Operand(
                                attempt.formatSlotName(slot), state.getFilter().getCell(slot)))
                        .toList(),
                "their xor",
                Optional.of(new XorSumRenderer.Operand(
                        "its fingerprint", getSelectedCheck().fingerprint())),
                progress,
                getColor(selectedIndex));
        return builder.build();
    }

    private ColorRole getColor(int index) {
        return isNonMember(index) ? ColorRole.FOREGROUND : ColorRole.forSeries(index);
    }
}
