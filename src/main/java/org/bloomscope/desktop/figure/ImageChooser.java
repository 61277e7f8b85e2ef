package org.bloomscope.desktop.figure;

import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.Clipboard;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.bloomscope.common.text.InvalidInputException;
import org.bloomscope.common.text.TextUtils;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.io.image.ImageImporter;
import org.bloomscope.script.model.SlideImage;

/** Selects the image of a slide from a file, the clipboard or drag and drop, and edits its alternative text. */
public final class ImageChooser extends HBox {
    private static final double THUMBNAIL_HEIGHT = 72;

    private final SlideImageView thumbnail = new SlideImageView();
    private final TextField altTextField = new TextField();
    private final Button removeButton = NodeUtils.createButton("Remove", () -> commitImage(Optional.empty()));
    private final Label errorLabel = NodeUtils.createLabel("", "markup-errors");
    private final Consumer<Optional<SlideImage>> onChange;
    private Optional<SlideImage> slideImage = Optional.empty();

    /**
     * Creates a chooser that notifies {@code onChange} of each edit. The listener may reject an edit by throwing {@link
     * InvalidInputException}.
     */
    public ImageChooser(FilePrompts filePrompts, Consumer<Optional<SlideImage>> onChange) {
        super(10);
        this.onChange = onChange;
        Button chooseButton = NodeUtils.createButton(
                "Choose…",
                () -> filePrompts
                        .chooseFileToOpen(FilePrompts.FileType.IMAGE)
                        .ifPresent(file -> importImage(() -> ImageImporter.open(file))));
        Button pasteButton = NodeUtils.createButton("Paste", this::pasteImage);
        chooseButton.setId("choosePicture");
        pasteButton.setId("pastePicture");
        removeButton.setId("removePicture");
        altTextField.setId("pictureAlt");
        errorLabel.setId("imageError");
        altTextField.setPromptText("What it shows, for those who cannot see it");
        altTextField.setAccessibleText("The picture’s alternative text");
        altTextField
                .textProperty()
                .addListener((_, _, newValue) -> slideImage
                        .filter(currentImage -> !currentImage.alt().equals(TextUtils.trim(newValue)))
                        .ifPresent(currentImage -> runAndReportErrors(
                                () -> commitImage(Optional.of(currentImage.withAltText(newValue))))));
        errorLabel.setWrapText(true);
        thumbnail.setMinSize(THUMBNAIL_HEIGHT * 4 / 3, THUMBNAIL_HEIGHT);
        thumbnail.setMaxHeight(THUMBNAIL_HEIGHT);
        VBox fields = new VBox(6, new HBox(6, chooseButton, pasteButton, removeButton), altTextField, errorLabel);
        setHgrow(fields, Priority.ALWAYS);
        getChildren().addAll(fields, thumbnail);
        setOnDragOver(event -> event.acceptTransferModes(TransferMode.COPY));
        setOnDragDropped(event -> {
            importImage(() -> readImage(event.getDragboard()));
            event.setDropCompleted(true);
            event.consume();
        });
        updateView();
    }

    /** Displays {@code newImage} without notifying the change listener. */
    public void setImage(Optional<SlideImage> newImage) {
        if (!newImage.equals(slideImage)) {
            slideImage = newImage;
            errorLabel.setText("");
            updateView();
        }
    }

    /** Imports the image or the file that is on the clipboard. */
    public void pasteImage() {
        importImage(() -> readImage(Clipboard.getSystemClipboard()));
    }

    private static SlideImage readImage(Clipboard clipboard) {
        if (clipboard.hasFiles() && !clipboard.getFiles().isEmpty()) {
            return ImageImporter.open(clipboard.getFiles().getFirst().toPath());
        }
        Image image = clipboard.getImage();
        if (image == null || image.getPixelReader() == null) {
            throw new InvalidInputException("There is no picture to paste. Copy one first.");
        }
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        copy.setRGB(0, 0, width, height, pixels, 0, width);
        return ImageImporter.of(copy);
    }

    private void importImage(Supplier<SlideImage> source) {
        runAndReportErrors(() -> {
            commitImage(Optional.of(
                    source.get().withAltText(slideImage.map(SlideImage::alt).orElse(""))));
            altTextField.requestFocus();
        });
    }

    private void commitImage(Optional<SlideImage> newImage) {
        onChange.accept(newImage);
        setImage(newImage);
    }

    private void runAndReportErrors(Runnable edit) {
        try {
            edit.run();
            errorLabel.setText("");
        } catch (InvalidInputException e) {
            errorLabel.setText(e.getUserMessage());
        }
    }

    private void updateView() {
        thumbnail.setImage(slideImage);
        removeButton.setDisable(slideImage.isEmpty());
        altTextField.setDisable(slideImage.isEmpty());
        String altText = slideImage.map(SlideImage::alt).orElse("");
        if (!altText.equals(TextUtils.trim(altTextField.getText()))) {
            altTextField.setText(altText);
        }
    }
}
