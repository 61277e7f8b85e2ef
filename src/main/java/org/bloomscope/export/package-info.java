/** Writers of sites, SCORM packages and worksheets. {@link HtmlTemplate} renders their templates. */
package org.bloomscope.export;
