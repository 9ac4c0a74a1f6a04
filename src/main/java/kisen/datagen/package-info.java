/** Gets openings from engines: by their genfens command, or by having them judge random ones. */
package kisen.datagen;
