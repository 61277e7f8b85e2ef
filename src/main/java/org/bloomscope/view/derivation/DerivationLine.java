package org.bloomscope.view.derivation;

/**
 * One line of a derivation.
 *
 * @param label a short plain-text name, shown once a later line is current
 * @param heading TeX shown above the formula while the line is current
 * @param formula TeX, in which {@code \blue}, {@code \purple}, {@code \orange} and {@code \green} color one argument
 * @param value the formula's value as plain text, or an empty string
 */
record DerivationLine(String label, String heading, String formula, String value) {}
