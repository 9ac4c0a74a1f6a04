package kisen.usi;

/** A value for one of an engine's USI options. */
public record Setting(String name, String value) {
  String command() {
    return "setoption name " + name + " value " + (value.isEmpty() ? UsiOption.EMPTY : value);
  }

  /** Returns the setting as it is typed after {@code -engine}. */
  @Override
  public String toString() {
    return "option." + name + "=" + value;
  }
}
