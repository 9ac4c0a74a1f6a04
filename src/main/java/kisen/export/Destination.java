package kisen.export;

import java.nio.file.Path;

/**
 * Where one format goes: a file, or for KIF a folder.
 *
 * @param append whether a new run keeps what the file holds
 */
public record Destination(OutputFormat format, Path path, boolean append) {}
