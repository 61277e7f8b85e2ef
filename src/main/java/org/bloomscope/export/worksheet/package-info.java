/** Exports assignments as printable worksheets, answer keys and Moodle GIFT files. Start with {@link Assignment}. */
package org.bloomscope.export.worksheet;
