/** Build tools that make the single jar, the archives and the installers. Start with {@link PackageBuilder}. */
package org.bloomscope.dist;
