/** The front end of exported pages, which TeaVM compiles to JavaScript. Start with {@code web.page.LivePage}. */
package org.bloomscope.web;
