package kisen.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kisen.report.JsonText;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringSubstitutor;
import org.jspecify.annotations.Nullable;

/**
 * Puts a page's markup, styles, scripts and data into one HTML text. An import map carries the
 * scripts, so they stay the modules that they are written as, with no bundler.
 */
final class HtmlPage {
  /** How every page begins. */
  static final String SIGNATURE = "<!doctype html>\n<!-- Written by kisen. -->\n";

  static final HtmlPage REPORT =
      new HtmlPage(
          "report", List.of("uPlot.min.css", "base.css", "board.css", "report.css", "games.css"));
  static final HtmlPage RATINGS =
      new HtmlPage("ratings", List.of("uPlot.min.css", "base.css", "report.css"));
  static final HtmlPage EDITOR =
      new HtmlPage("editor", List.of("base.css", "board.css", "editor.css"));

  private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";
  private static final Pattern IMPORT = Pattern.compile("from \"([\\w.-]+\\.js)\";");

  private final String name;
  private final List<String> styles;

  private record ImportMap(Map<String, String> imports) {}

  private HtmlPage(String name, List<String> styles) {
    this.name = name;
    this.styles = styles;
  }

  /** Returns the page. Without data, its script asks the server. */
  String html(@Nullable Record data) {
    var modules = new TreeMap<String, String>();
    addWithImports(name + ".js", modules);
    var parts =
        Map.of(
            "name", name,
            "nonce", UUID.randomUUID().toString(),
            "styles", String.join("", styles.stream().map(HtmlPage::resource).toList()),
            "body", resource(name + ".html"),
            "imports", JsonText.of(new ImportMap(modules)),
            // With no "<" in it, the data can neither end its element nor open a comment.
            "data", data == null ? "null" : JsonText.of(data).replace("<", "\\u003c"));
    return SIGNATURE
        + new StringSubstitutor(parts)
            .setDisableSubstitutionInValues(true)
            .replace(resource("frame.html"));
  }

  private static void addWithImports(String module, Map<String, String> urls) {
    if (urls.containsKey(module)) {
      return;
    }
    String source = resource(module);
    String encoded = Base64.getEncoder().encodeToString(source.getBytes(UTF_8));
    urls.put(module, "data:text/javascript;base64," + encoded);
    for (Matcher imports = IMPORT.matcher(source); imports.find(); ) {
      addWithImports(imports.group(1), urls);
    }
  }

  private static String resource(String file) {
    try {
      return IOUtils.resourceToString(
          (file.startsWith("uPlot") ? UPLOT : "/kisen/web/") + file, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
