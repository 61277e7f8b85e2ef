/**
 * Parses and evaluates user-defined hash formulas. Start with {@link HashFormula}, which parses one formula, and {@link
 * FormulaScheme}, which hashes keys with several.
 */
package org.bloomscope.core.hash.formula;
