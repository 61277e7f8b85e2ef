/** Utilities that know nothing of filters: text parsing and formatting, markup, and operating system access. */
package org.bloomscope.common;
