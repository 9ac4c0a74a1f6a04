package kisen.tune;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import kisen.error.BadInputException;
import kisen.text.Printable;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;
import org.jspecify.annotations.Nullable;

/** Splits a file of parameters into rows and named cells, as people and spreadsheets write it. */
public final class ParameterTable {
  /** Up to this, every whole number is exact. */
  public static final double MAX_NUMBER = 1e15;

  private static final String TYPES = "(?i)int|integer|spin|float|real|double";
  private static final Pattern COMMENT = Pattern.compile("^\"?(#|//).*|\\s(#|//).*|^sep=.$");
  private static final Pattern NUMBER = Pattern.compile("[-+]?[.,]?\\d[\\d.,]*([eE][-+]?\\d+)?");

  /** With no header, the number of cells after the name and the type says what they are. */
  private static final List<List<Column>> LAYOUTS =
      List.of(
          List.of(),
          List.of(Column.VALUE),
          List.of(Column.MIN, Column.MAX),
          List.of(Column.VALUE, Column.MIN, Column.MAX),
          List.of(Column.VALUE, Column.MIN, Column.MAX, Column.C_END),
          List.of(Column.VALUE, Column.MIN, Column.MAX, Column.C_END, Column.R_END));

  private ParameterTable() {}

  /** What a cell can be, with the words that headers use for it. */
  public enum Column {
    NAME("(parameter|param|option)?(name)?"),
    TYPE("(data)?type"),
    VALUE("(start|initial|init|default|current|curr)?(value)?"),
    MIN("(min|minimum|lower|low)(value|bound)?"),
    MAX("(max|maximum|upper|high)(value|bound)?"),
    C_END("c|cend|step"),
    R_END("r|rend|lr");

    private final String headings;

    Column(String headings) {
      this.headings = headings;
    }
  }

  /** A parameter's line. A cell that is empty is absent. */
  public record TableRow(int line, Map<Column, String> cells) {
    public String name() {
      return cells.getOrDefault(Column.NAME, "");
    }

    /** Tells whether the type is a whole number, or returns null if none is given. */
    public @Nullable Boolean isInteger() {
      String type = cells.get(Column.TYPE);
      if (type != null && !type.matches(TYPES)) {
        throw new BadInputException(
            "the type is int or float, not " + Printable.excerpt(type) + ".");
      }
      return type == null ? null : type.matches("(?i)int.*|spin");
    }

    /** Returns a cell's number, which may have a decimal comma, or null if it is absent. */
    public @Nullable Double number(Column column) {
      String text = cells.get(column);
      if (text == null) {
        return null;
      }
      if (text.matches("[-+]?[1-9]\\d{0,2},\\d{3}")) {
        throw new BadInputException(
            "the comma in " + text + " may mark thousands or decimals. Write it without one.");
      }
      double number = NumberUtils.toDouble(text.replace(',', '.'), Double.NaN);
      if (!isNumber(text) || !(Math.abs(number) <= MAX_NUMBER)) {
        throw new BadInputException(
            "%s must be a number of up to 15 digits, not %s."
                .formatted(column.name().toLowerCase(Locale.ROOT), Printable.excerpt(text)));
      }
      return number;
    }
  }

  /**
   * Returns the rows but for comments and a header.
   *
   * @param isOption tells whether a word names an option, and so is no heading
   * @param place names a line in a message
   */
  public static List<TableRow> rows(
      String text, Predicate<String> isOption, IntFunction<String> place) {
    var rows = new ArrayList<TableRow>();
    List<@Nullable Column> header = null;
    boolean isFirst = true;
    boolean hasGaps = false;
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      List<String> cells = cells(line, hasGaps, isOption);
      if (cells.isEmpty()) {
        continue;
      }
      if (isFirst && isHeader(cells, isOption)) {
        header = columns(cells);
        hasGaps = header != null && !line.contains("\t\t");
      } else {
        List<@Nullable Column> columns = header != null ? header : layout(cells);
        if (columns.size() < cells.size()) {
          throw new BadInputException(
              place.apply(number)
                  + ": it has too many cells. A full line is name, int, value, min, max, c_end, r_end.");
        }
        rows.add(new TableRow(number, named(columns, cells)));
      }
      isFirst = false;
    }
    return rows;
  }

  private static List<String> cells(String line, boolean hasGaps, Predicate<String> isOption) {
    String narrow = Normalizer.normalize(line, Normalizer.Form.NFKC).replace('−', '-');
    String text = COMMENT.matcher(narrow.strip()).replaceFirst("");
    if (isOption.test(text)) {
      return List.of(text);
    }
    char delimiter = delimiter(text);
    var tokens = new StringTokenizer(StringUtils.stripEnd(text, ";"), delimiter, '"');
    tokens.setTrimmerMatcher(StringMatcherFactory.INSTANCE.trimMatcher());
    // People line up columns with several tabs, and a spreadsheet has a header above its gaps.
    tokens.setIgnoreEmptyTokens(delimiter == ' ' || (delimiter == '\t' && !hasGaps));
    var cells = new ArrayList<>(tokens.getTokenList());
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  /** Among tabs, a comma beside white space parts cells, and any other is part of a number. */
  private static char delimiter(String line) {
    if (StringUtils.stripEnd(line, ";").contains(";")) {
      return ';';
    } else if (line.contains("\t") && !line.matches(".*(,\\s|\\s,).*")) {
      return '\t';
    }
    return line.contains(",") ? ',' : ' ';
  }

  private static boolean isHeader(List<String> cells, Predicate<String> isOption) {
    return !isOption.test(cells.get(0))
        && cells.stream().noneMatch(ParameterTable::isNumber)
        && (cells.size() > 2 || column(cells.get(0)) == Column.NAME);
  }

  /** Returns null for a header in other words, below which cells go by their places. */
  private static @Nullable List<@Nullable Column> columns(List<String> headings) {
    var columns = new ArrayList<@Nullable Column>();
    headings.forEach(heading -> columns.add(column(heading)));
    return columns.contains(Column.NAME) ? columns : null;
  }

  private static @Nullable Column column(String heading) {
    String plain = heading.toLowerCase(Locale.ROOT).replaceAll("[ _.-]", "");
    return Arrays.stream(Column.values())
        .filter(column -> !plain.isEmpty() && plain.matches(column.headings))
        .findFirst()
        .orElse(null);
  }

  private static List<@Nullable Column> layout(List<String> cells) {
    var columns = new ArrayList<@Nullable Column>(List.of(Column.NAME));
    if (cells.size() > 1 && cells.get(1).matches("\\p{Alpha}+")) {
      columns.add(Column.TYPE);
    }
    columns.addAll(LAYOUTS.get(Math.min(cells.size() - columns.size(), LAYOUTS.size() - 1)));
    return columns;
  }

  private static Map<Column, String> named(List<@Nullable Column> columns, List<String> cells) {
    var named = new EnumMap<Column, String>(Column.class);
    for (int i = 0; i < cells.size(); i++) {
      Column column = columns.get(i);
      if (column != null && !cells.get(i).isEmpty()) {
        named.put(column, cells.get(i));
      }
    }
    return named;
  }

  private static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }
}
