/** The list of filter kinds, and the configuration that selects one. Start with {@link FilterKindRegistry}. */
package org.bloomscope.core.registry;
