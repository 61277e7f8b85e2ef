package org.bloomscope.lesson.viewmodel;

import org.bloomscope.common.markup.SymbolMapping;
import org.bloomscope.script.playback.PlaybackSnapshot;

/** The view model of one playback snapshot: the scene, the caption card below it, and the controls. */
public record LessonViewModel(
        PlaybackSnapshot snapshot, SceneViewModel scene, CardViewModel card, ControlsViewModel controls) {
    /** Returns this view with {@code mapping} applied to the text that the lesson's author wrote. */
    public LessonViewModel mapSymbols(SymbolMapping mapping) {
        if (mapping.source().equals(mapping.target())) {
            return this;
        }
        SceneViewModel mappedScene = scene instanceof SceneViewModel.Slide slide
                ? new SceneViewModel.Slide(
                        mapping.mapMarkup(slide.title()), mapping.mapMarkup(slide.note()), slide.image(), slide.click())
                : scene;
        return new LessonViewModel(snapshot, mappedScene, card.mapSymbols(mapping), controls);
    }

    public LessonViewModel withCard(CardViewModel newCard) {
        return new LessonViewModel(snapshot, scene, newCard, controls);
    }
}
