package kisen.export;

import kisen.error.BadInputException;
import kisen.text.Printable;

/**
 * How far an output had come at some moment.
 *
 * @param games how many of the journal's games it had taken
 * @param size the size of its file
 * @param checksum the CRC-32 of the bytes just before that size, to tell if the file is the same
 */
record Mark(long games, long size, long checksum) {
  static final Mark START = new Mark(0, 0, 0);

  static Mark parse(String text) {
    String[] fields = text.split(":", -1);
    try {
      if (fields.length == 3 && text.indexOf('-') < 0) {
        return new Mark(
            Long.parseLong(fields[0]), Long.parseLong(fields[1]), Long.parseLong(fields[2]));
      }
    } catch (NumberFormatException e) {
      // Gets the same message as a missing field.
    }
    throw new BadInputException(
        "The journal is damaged: " + Printable.excerpt(text) + " is no place in an output file.");
  }

  @Override
  public String toString() {
    return games + ":" + size + ":" + checksum;
  }
}
