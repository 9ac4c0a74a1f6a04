package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import kisen.Installed;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/**
 * The installed Chromium, without a window, which all tests share. It can reach this machine only,
 * and with both programs named, Selenium has nothing to download. Elements go by CSS selectors.
 */
final class Browser {
  /** Markup that would end or swallow a script, and run one, if a page did not keep it as text. */
  static final String HOSTILE = "</script><!--<script>\"'&lt;<img src=x onerror=alert(1)>${data}";

  private static Browser shared;

  private final ChromeDriver driver;

  private Browser() {
    var options = new ChromeOptions().setBinary(Installed.program("chromium").toFile());
    options.addArguments(
        "--headless",
        "--window-size=1280,900",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    var service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(Installed.program("chromedriver").toFile())
            .build();
    driver = new ChromeDriver(service, options);
    Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
    var clipboard = List.of("clipboardReadWrite", "clipboardSanitizedWrite");
    driver.executeCdpCommand("Browser.grantPermissions", Map.of("permissions", clipboard));
  }

  static Browser at(String url) {
    if (shared == null) {
      shared = new Browser();
    }
    shared.driver.get("about:blank");
    shared.errors();
    shared.driver.get(url);
    return shared;
  }

  /** Returns the errors that the page has logged since the last call. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** Returns the text that the reader sees, with single spaces. */
  String text(String selector) {
    return find(selector).getText().replaceAll("\\s+", " ");
  }

  List<String> texts(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream()
        .map(element -> element.getText().replaceAll("\\s+", " "))
        .toList();
  }

  void awaitText(String selector, String part) {
    new WebDriverWait(driver, Duration.ofSeconds(60), Duration.ofMillis(50))
        .ignoring(StaleElementReferenceException.class)
        .withMessage(() -> part + " in " + texts(selector) + ", with the errors " + errors())
        .until(page -> text(selector).contains(part));
  }

  void click(String selector) {
    find(selector).click();
  }

  void choose(String selector, String label) {
    new Select(find(selector)).selectByValue(label);
  }

  void type(String selector, String text) {
    find(selector).clear();
    find(selector).sendKeys(text);
  }

  void press(CharSequence... keys) {
    mouse().sendKeys(keys).perform();
  }

  Actions mouse() {
    return new Actions(driver);
  }

  /** Presses a button that copies, and returns what is then on the clipboard. */
  String copied(String button) {
    click(button);
    awaitText(button, "Copied");
    return (String) driver.executeScript("return navigator.clipboard.readText()");
  }

  /** Returns the selector of a square of the board, such as 7g. */
  static String square(String name) {
    return "[data-square='" + name + "']";
  }

  /** Checks that the page needs no sideways scrolling on a phone. */
  void assertFitsAPhone() {
    var phone =
        Map.<String, Object>of(
            "width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false);
    driver.executeCdpCommand("Emulation.setDeviceMetricsOverride", phone);
    Object width = driver.executeScript("return document.documentElement.scrollWidth");
    driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    assertThat((Long) width).isLessThanOrEqualTo(360);
  }
}
