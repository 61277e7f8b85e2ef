/** Jazzer targets for the parsers of scripts, courses, numbers, formulas and markup. */
package org.bloomscope.fuzz;
