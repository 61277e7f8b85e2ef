package org.bloomscope.desktop.explore.card;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.FxmlViews;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.ExploreModel;
import org.bloomscope.desktop.explore.hashes.IndexEntryPanel;
import org.bloomscope.desktop.figure.MarkupView;
import org.bloomscope.desktop.learn.ActiveCourse;
import org.bloomscope.desktop.learn.GlossaryDialog;
import org.bloomscope.desktop.screen.GradeView;
import org.bloomscope.desktop.screen.LazyView;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.lesson.viewmodel.CardViewModel;
import org.bloomscope.lesson.viewmodel.ControlsViewModel;
import org.bloomscope.lesson.viewmodel.LessonViewModel;
import org.bloomscope.lesson.viewmodel.SceneViewModel;

/** The card below the scene, which holds the note, the question, the grade and the verdict. */
public final class CardPanel {

    @FXML
    private Region contentPane;

    @FXML
    private VBox body;

    @FXML
    private Region notePane;

    @FXML
    private MarkupView note;

    @FXML
    private VBox verticalBox;

    @FXML
    private HBox horizontalBox;

    private final VBox root = FxmlViews.load(this, VBox.class);

    private final ExploreModel model;
    private final VerdictView verdict;
    private final LazyView<QuestionView> question;
    private final LazyView<GradeView> gradeView = new LazyView<>(GradeView::new);
    private final LazyView<IndexEntryPanel> indexEntryPanel;
    private final LazyView<CardFooter> footer;

    public CardPanel(ExploreModel model, ScreenServices services, ActiveCourse course) {
        this.model = model;
        DialogLayer overlay = services.dialogLayer();
        verdict = new VerdictView(overlay, course);
        question = new LazyView<>(() -> new QuestionView(model));
        indexEntryPanel = new LazyView<>(() -> new IndexEntryPanel(model, overlay));
        footer = new LazyView<>(() -> {
            CardFooter built = new CardFooter(model, course, services.appearance().presenting);
            root.getChildren().add(built.getRoot());
            return built;
        });
        note.setOnTermClicked(
                term -> GlossaryDialog.open(overlay, term, services.notation().get()));
        model.addCellSelectionListener(cell -> {
            if (!model.editing.get()) {
                model.updateDisplay(player -> player.toggleCell(cell));
            }
        });
        NodeUtils.runAndObserve(this::updateView, model.view, model.pendingCommand);
        model.pendingCommand.addListener(
                (_, _, newValue) -> indexEntryPanel.get().setPendingCommand(newValue));
    }

    public Region getRoot() {
        return root;
    }

    /** Returns the container for notifications during a lesson, chosen so that the scene is not resized. */
    public VBox getNotificationContainer() {
        return body;
    }

    /** Returns the container that holds the key field in guided mode. */
    public HBox getKeyFieldContainer() {
        return footer.get().getKeyFieldContainer();
    }

    /** Performs the action of the footer's Next button. */
    public void performPrimaryAction() {
        footer.get().performPrimaryAction();
    }

    public Region getFooter() {
        boolean created = footer.getIfCreated().isPresent();
        Region footerRoot = footer.get().getRoot();
        if (!created) {
            updateView();
        }
        return footerRoot;
    }

    /** Returns the answer text field. It is visible only while a question accepts text input. */
    public TextInputControl getAnswerField() {
        question.get().updateView(model.view.get());
        return question.get().getAnswerField();
    }

    public boolean handleKey(KeyCode key) {
        return question.getIfCreated().filter(view -> view.handleKey(key)).isPresent();
    }

    public Optional<TextInputControl> findAnswerField() {
        return question.getIfCreated().flatMap(QuestionView::findAnswerField);
    }

    private void updateView() {
        LessonViewModel view = model.view.get();
        CardViewModel card = view.card();
        ControlsViewModel controls = view.controls();
        boolean enteringIndexes = model.pendingCommand.get().isPresent();
        // Outside a lesson the card is one line high, so that showing a grade does not shrink the board.
        boolean expanded = controls.isInLesson();
        // Hidden while editing, because the editor has its own preview.
        NodeUtils.setVisible(root, !model.editing.get() || enteringIndexes);
        NodeUtils.setPseudoClass(root, "lesson", expanded);
        boolean empty = card.isEmpty() && !enteringIndexes && !(view.scene() instanceof SceneViewModel.BoardScene);
        NodeUtils.setPseudoClass(
                root,
                "under-screen",
                (view.scene() instanceof SceneViewModel.ScreenScene || view.scene() instanceof SceneViewModel.Invalid)
                        && view.snapshot().step().getDefinition().question() == null);
        NodeUtils.setVisible(contentPane, !empty);

        note.showMarkup(card.note());
        NodeUtils.setVisible(notePane, !card.note().isEmpty() && !enteringIndexes && controls.isInLesson());
        verdict.updateView(view);
        List<Region> nodes = new ArrayList<>();
        card.question().ifPresent(_ -> nodes.add(question.get().getRoot()));
        question.getIfCreated().ifPresent(built -> built.updateView(view));
        card.feedback().ifPresent(feedback -> {
            gradeView.get().showFeedback(feedback);
            nodes.add(gradeView.get().getRoot());
        });
        card.verdict().ifPresent(_ -> nodes.add(verdict.getRoot()));
        syncChildren(expanded ? horizontalBox : verticalBox, List.of());
        syncChildren(
                expanded ? verticalBox : horizontalBox,
                enteringIndexes ? List.of(indexEntryPanel.get().getRoot()) : nodes);

        if (controls.isInLesson()
                || controls.onBranch()
                || footer.getIfCreated().isPresent()) {
            NodeUtils.setVisible(footer.get().getRoot(), controls.isInLesson() || controls.onBranch());
        }
        question.getIfCreated().ifPresent(built -> built.requestFocusIfNew(view));
    }

    /**
     * Sets the children of {@code container} to {@code nodes}. Existing children are not removed and re-added, so they
     * keep the focus.
     */
    private static void syncChildren(Pane container, List<Region> nodes) {
        container.getChildren().retainAll(nodes);
        for (int index = 0; index < nodes.size(); index++) {
            if (!container.getChildren().contains(nodes.get(index))) {
                HBox.setHgrow(nodes.get(index), Priority.ALWAYS);
                container.getChildren().add(index, nodes.get(index));
            }
        }
        NodeUtils.setVisible(container, !nodes.isEmpty());
    }
}
