/** Sizing, measurement and simulation of filters at full size. */
package org.bloomscope.analysis;
