/**
 * The components of the web pages. They run in the browser, and on the JVM for the initial view and the handout. They
 * only render the lesson player's view model as an element tree and forward actions to the player. Start with {@link
 * org.bloomscope.web.page.LivePage}.
 */
package org.bloomscope.web.page;
