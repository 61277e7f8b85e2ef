/**
 * The messages that each filter kind must provide, so that shared code is independent of the kind. Start with {@link
 * FilterMessages}.
 */
package org.bloomscope.view.messages.filter;
