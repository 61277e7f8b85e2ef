package org.bloomscope.web.page;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bloomscope.common.text.EnumNames;
import org.bloomscope.common.text.NumberFormats;
import org.bloomscope.common.text.NumberParser;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.core.ParameterSpec;
import org.bloomscope.core.hash.BuiltInScheme;
import org.bloomscope.core.registry.FilterConfig;
import org.bloomscope.core.registry.FilterKindRegistry;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;
import org.bloomscope.script.editor.ConfigEditor;
import org.bloomscope.script.model.StepDisplay;
import org.bloomscope.view.messages.PanelMessages;
import org.bloomscope.view.registry.KindViews;
import org.bloomscope.web.dom.Element;

/**
 * The form for the filter's parameters, kind, hash scheme and side panel, with buttons for the array and combine
 * dialogs.
 */
final class ConfigForm {
    private static final String CUSTOM_LABEL = "Your own";
    private static final List<String> SCHEMES = Stream.concat(
                    Stream.of(BuiltInScheme.values()).map(scheme -> TextUtils.capitalize(EnumNames.format(scheme))),
                    Stream.of(CUSTOM_LABEL))
            .toList();

    private final PageSession session;
    private final CustomHashFields customHashFields;
    private final ArrayDialogs arrayDialogs;

    ConfigForm(PageSession session) {
        this.session = session;
        customHashFields = new CustomHashFields(session);
        arrayDialogs = new ArrayDialogs(session);
    }

    Element render(LessonViewModel view) {
        FilterConfig config = session.editor.getState().getConfig();
        Element form =
                Element.of("section#settings-form").addClass("scrollable").setAttribute("aria-label", "Settings");
        config.kind().getParameterSpecs().forEach(parameter -> form.add(renderParameter(parameter, config)));
        form.add(
                renderRow(
                        "kind",
                        "Kind",
                        Element.createSelect(
                                "kind",
                                FilterKindRegistry.ALL,
                                kind -> TextUtils.capitalize(kind.getName()),
                                config.kind(),
                                kind -> updateConfig(configEditor -> configEditor.setKind(kind)))),
                Element.of("p.hint", KindViews.of(config.kind()).getSummary()));
        Optional<Element> customHashElement = customHashFields.render();
        if (config.kind().isAnySchemeSupported()
                || !config.kind().getFormulaPresets().isEmpty()) {
            List<String> schemes = config.kind().isAnySchemeSupported()
                    ? SCHEMES
                    : List.of(TextUtils.capitalize(EnumNames.format(BuiltInScheme.STRONG)), CUSTOM_LABEL);
            String scheme = customHashElement.isPresent()
                    ? CUSTOM_LABEL
                    : TextUtils.capitalize(config.scheme().getName());
            form.add(renderRow(
                            "scheme",
                            "Scheme",
                            Element.createSelect("scheme", schemes, name -> name, scheme, this::selectScheme)))
                    .add(customHashElement);
        }
        if (config.scheme().isIdeal() && customHashElement.isEmpty()) {
            form.add(renderRow(
                    "seed",
                    "Seed",
                    Element.createTextField("seed", "Seed", Long.toString(config.seed()))
                            .onChange(input -> updateConfig(
                                    configEditor -> configEditor.setSeed(NumberParser.parseSeed(input))))));
        }
        if (view.scene() instanceof SceneViewModel.BoardScene board) {
            form.add(renderRow(
                    "panel",
                    "Show",
                    Element.createSelect(
                            "panel",
                            List.of(StepDisplay.Panel.values()),
                            ConfigForm::getPanelTitle,
                            board.panel().type(),
                            type -> {
                                session.player.changePanel(panel -> panel.withType(type));
                                if (type == StepDisplay.Panel.HASH_STEPS
                                        && view.snapshot().getHashProgress().isEmpty()) {
                                    session.showNotice("Add or check a key first, to see how it is hashed.");
                                }
                            })));
        }
        return form.add(arrayDialogs.renderButtons());
    }

    /** Renders the reason that custom hashes are not applied, for layouts that hide the form. */
    Optional<Element> renderWarning() {
        return customHashFields
                .getWarning()
                .map(warning -> Element.of("p#hash-warning", warning).addClass("problem"));
    }

    private Element renderParameter(ParameterSpec parameter, FilterConfig config) {
        String title = TextUtils.capitalize(
                parameter.equals(ParameterSpec.BITS)
                        ? NumberFormats.pluralize(config.kind().getCellName())
                        : parameter.name());
        String name = TextUtils.capitalize(parameter.name());
        return renderRow(
                parameter.name(),
                title,
                Element.of("span.stepper")
                        .add(
                                Element.createButton(
                                                "fewer" + name,
                                                "−",
                                                () -> updateConfig(
                                                        configEditor -> configEditor.stepParameter(parameter, false)))
                                        .setAttribute("aria-label", title + ": fewer"),
                                Element.createTextField(
                                                parameter.name(), title, Integer.toString(config.get(parameter)))
                                        .setAttribute("inputmode", "numeric")
                                        .onChange(input -> updateConfig(configEditor ->
                                                configEditor.setParameter(parameter, parameter.parseValue(input)))),
                                Element.createButton(
                                                "more" + name,
                                                "+",
                                                () -> updateConfig(
                                                        configEditor -> configEditor.stepParameter(parameter, true)))
                                        .setAttribute("aria-label", title + ": more")));
    }

    private static Element renderRow(String id, String title, Element control) {
        return Element.of("div.setting")
                .appendKey(id)
                .add(Element.of("label", title).setAttribute("for", id), control);
    }

    private void selectScheme(String name) {
        if (name.equals(CUSTOM_LABEL)) {
            customHashFields.open();
        } else {
            customHashFields.close();
            updateConfig(configEditor -> configEditor.setScheme(EnumNames.parse(BuiltInScheme.class, "scheme", name)));
        }
    }

    private void updateConfig(Function<ConfigEditor, ConfigEditor.PendingConfig> updater) {
        session.submitEdit(() -> session.actions.changeConfig(updater));
    }

    private static String getPanelTitle(StepDisplay.Panel panel) {
        return switch (panel) {
            case KEYS -> "The keys";
            case NONE -> "The board alone";
            case FILL -> PanelMessages.FILL;
            case HASH_STEPS -> "The calculation";
            case RATE -> PanelMessages.RATE;
            case CODE -> "The code";
        };
    }
}
