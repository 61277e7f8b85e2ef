/**
 * Courses, which are directories of lessons with an index. Start with {@link Course}. {@link CourseFiles} opens a
 * course and {@link CourseDirectory} edits one. The built-in course is in this package's resources.
 */
package org.bloomscope.io.course;
