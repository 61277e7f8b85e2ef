package org.bloomscope.desktop.learn;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.bloomscope.desktop.controls.DialogLayer;
import org.bloomscope.desktop.controls.FormValidator;
import org.bloomscope.desktop.controls.Menus;
import org.bloomscope.desktop.controls.NodeUtils;
import org.bloomscope.desktop.explore.files.CourseExports;
import org.bloomscope.desktop.host.FilePrompts;
import org.bloomscope.desktop.screen.ScreenServices;
import org.bloomscope.io.TextFiles;
import org.bloomscope.io.course.Course;
import org.bloomscope.io.course.CourseDirectory;

/** The Learn screen's menu for selecting, copying and editing a course. */
record CourseMenu(ScreenServices services, ActiveCourse activeCourse, Runnable onEdit) {
    List<MenuItem> createItems() {
        Optional<Path> coursePath = activeCourse.getCourse().source().getPath();
        List<MenuItem> items = new ArrayList<>();
        items.add(Menus.createCheckItem(
                "The built-in course",
                coursePath.isEmpty(),
                () -> activeCourse.switchCourse(Course::getBuiltIn, () -> {})));
        for (Path recentPath : activeCourse.getRecentCourses()) {
            items.add(Menus.createCheckItem(
                    TextFiles.getDisplayName(recentPath),
                    coursePath.equals(Optional.of(recentPath)),
                    () -> activeCourse.openCourse(recentPath)));
        }
        items.forEach(item -> item.setMnemonicParsing(false));
        FilePrompts prompts = services.host().filePrompts();
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Menus.createItem(
                        "Open a course’s folder…",
                        () -> prompts.chooseDirectory().ifPresent(activeCourse::openCourse)),
                Menus.createItem(
                        "Open a course’s zip…",
                        () -> prompts.chooseFileToOpen(FilePrompts.FileType.COURSE)
                                .ifPresent(activeCourse::openCourse)),
                new SeparatorMenuItem(),
                Menus.createItem("Make your own copy of this course…", this::promptForTitle)));
        if (activeCourse.getCourse().source() instanceof CourseDirectory) {
            items.add(Menus.createItem("Edit this course", onEdit));
        }
        items.add(Menus.createItem(
                "Export for students…", new CourseExports(services, activeCourse.getCourse())::exportForStudents));
        return items;
    }

    private void promptForTitle() {
        DialogLayer dialogLayer = services.dialogLayer();
        TextField title = new TextField("My Bloom filter course");
        title.setId("copyTitle");
        title.setAccessibleText("The new course’s title");
        Button chooseButton = NodeUtils.createButton(
                "Choose where…",
                () -> {
                    FormValidator validator = new FormValidator(dialogLayer);
                    validator
                            .parseForm(() -> validator.parseField(title, Course::validateTitle))
                            .ifPresent(this::copyCourse);
                },
                "primary");
        chooseButton.setId("copyCourse");
        title.setOnAction(_ -> chooseButton.fire());
        dialogLayer.openDialog(
                "Make your own copy",
                new VBox(
                        10,
                        DialogLayer.createParagraph(
                                "It becomes a new folder, in which you can drop, reorder, edit and add lessons. Give it a title:"),
                        title),
                dialogLayer.createDialogButton("Cancel", () -> {}),
                chooseButton);
        title.requestFocus();
    }

    private void copyCourse(String title) {
        Course original = activeCourse.getCourse();
        services.host().filePrompts().chooseDirectory().ifPresent(parent -> {
            services.dialogLayer().close();
            activeCourse.switchCourse(
                    () -> CourseDirectory.copy(original, UUID.randomUUID(), title, parent)
                            .read(),
                    onEdit);
        });
    }
}
