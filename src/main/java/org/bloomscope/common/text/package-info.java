/**
 * Parses and formats keys and numbers. Start with {@link NumberFormats} and {@link NumberParser}. {@link InvalidInputException} is
 * the only exception type whose message is shown to users.
 */
package org.bloomscope.common.text;
