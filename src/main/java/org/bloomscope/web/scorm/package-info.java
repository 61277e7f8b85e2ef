/**
 * SCORM 1.2 support: a student's record, and its transfer to the LMS. It runs in the browser. Start with {@link
 * org.bloomscope.web.scorm.Gradebook}.
 */
package org.bloomscope.web.scorm;
