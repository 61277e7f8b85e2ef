/** Writes lessons and courses as HTML files, sites and SCORM packages. Start with {@link CourseSiteExporter}. */
package org.bloomscope.export.site;
