/** One class per type of {@link Problem}, generated from a seed and solved with the real filter or formula. */
package org.bloomscope.exercise.problem;
