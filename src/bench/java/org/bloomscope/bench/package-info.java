/** Benchmarks. docs/reference/performance.md has their commands and results. */
package org.bloomscope.bench;
