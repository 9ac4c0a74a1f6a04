package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows the manual's links to its own pages and to other files of the repository. */
class ManualLinksTest {
  private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!https?:)([^)\\s]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  @ParameterizedTest(name = "{0}")
  @MethodSource("kisen.cli.ManualPage#all")
  void everyRelativeLinkLeadsToItsFileAndHeading(ManualPage page) throws IOException {
    var broken = new ArrayList<String>();
    for (String link : links(page)) {
      String[] parts = link.split("#", 2);
      Path file = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
      if (!Files.exists(file)
          || (parts.length == 2 && !anchors(ManualPage.read(file)).contains(parts[1]))) {
        broken.add(link);
      }
    }

    assertThat(broken).as("broken links in %s", page).isEmpty();
  }

  @Test
  void theReadmeLinksToEveryPage() throws IOException {
    Path readme = Path.of("README.md");
    List<Path> linked = links(ManualPage.read(readme)).stream().map(Path::of).toList();

    assertThat(ManualPage.all())
        .map(ManualPage::file)
        .filteredOn(file -> !file.equals(readme))
        .isNotEmpty()
        .isSubsetOf(linked);
  }

  private static List<String> links(ManualPage page) {
    return RELATIVE_LINK.matcher(page.prose()).results().map(link -> link.group(1)).toList();
  }

  /** Returns the names that GitHub gives to the headings. */
  private static List<String> anchors(ManualPage page) {
    return HEADING
        .matcher(page.prose())
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\p{L}\\p{N}_ -]", "").replace(' ', '-'))
        .toList();
  }
}
