package kisen.build;

/** A version of an engine's source, and what the user calls it. */
public final class Revision {
  private final String name;
  private final SourceTree tree;

  Revision(String name, SourceTree tree) {
    this.name = name;
    this.tree = tree;
  }

  public String name() {
    return name;
  }

  SourceTree tree() {
    return tree;
  }
}
