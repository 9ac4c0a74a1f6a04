package kisen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import kisen.Await;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.PointerInput.Origin;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A browser that all tests share. Elements go by CSS selectors. */
final class Browser {
  /** Markup that would end or swallow a script, and run one, if a page did not keep it as text. */
  static final String HOSTILE = "</script><!--<script>\"'&lt;<img src=x onerror=alert(1)>${data}";

  private static final Map<BrowserKind, Browser> SHARED = new EnumMap<>(BrowserKind.class);

  private final RemoteWebDriver driver;
  private boolean isPhone;

  private Browser(BrowserKind kind) {
    driver = kind.start();
    Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
  }

  static Browser at(String url) {
    return at(BrowserKind.CHROMIUM, url);
  }

  static Browser at(BrowserKind kind, String url) {
    Browser browser = SHARED.computeIfAbsent(kind, Browser::new);
    browser.driver.get("about:blank");
    browser.errors();
    if (browser.isPhone) {
      browser.setViewport(1280, 800);
      browser.isPhone = false;
    }
    browser.go(url);
    return browser;
  }

  /** Enters an address in the same tab. */
  void go(String url) {
    driver.get(url);
  }

  /** Returns the errors that the page has logged since the last call. Only Chromium tells. */
  List<String> errors() {
    if (!(driver instanceof ChromeDriver)) {
      return List.of();
    }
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
    new WebDriverWait(driver, Duration.ofSeconds(60), Duration.ofMillis(20))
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

  /** Presses a key with Ctrl. */
  void control(String key) {
    mouse().keyDown(Keys.CONTROL).sendKeys(key).keyUp(Keys.CONTROL).perform();
  }

  /** Replaces a field's text through the clipboard. */
  void paste(String selector, String text) {
    click(selector);
    run("return navigator.clipboard.writeText(arguments[0])", text);
    control("a");
    control("v");
  }

  /** Scrolls to an element, if need be, and touches it with a finger. */
  void tap(String selector) {
    WebElement element = find(selector);
    run("arguments[0].scrollIntoView({block: 'nearest'})", element);
    var finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
    var tap =
        new Sequence(finger, 0)
            .addAction(finger.createPointerMove(Duration.ZERO, Origin.fromElement(element), 0, 0))
            .addAction(finger.createPointerDown(0))
            .addAction(finger.createPointerUp(0));
    driver.perform(List.of(tap));
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  String value(String selector) {
    return find(selector).getDomProperty("value");
  }

  /** Tells whether the middle of an element is on the screen, with nothing else over it. */
  boolean isInView(String selector) {
    String script =
        """
        const { x, y, width, height } = arguments[0].getBoundingClientRect();
        return arguments[0].contains(document.elementFromPoint(x + width / 2, y + height / 2));
        """;
    return (Boolean) run(script, find(selector));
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

  /** Makes the window as narrow as a phone, until the next page is opened. */
  Browser onAPhone() {
    setViewport(390, 760);
    isPhone = true;
    return this;
  }

  /** Checks that the page needs no sideways scrolling on a small phone. */
  void assertFitsAPhone() {
    setViewport(360, 740);
    Object width = run("return document.documentElement.scrollWidth");
    setViewport(isPhone ? 390 : 1280, isPhone ? 760 : 800);
    assertThat((Long) width).isLessThanOrEqualTo(360);
  }

  private void setViewport(int width, int height) {
    if (driver instanceof ChromeDriver chromium) {
      chromium.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    } else {
      new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
    }
    Await.until("the new size", () -> run("return innerWidth").equals((long) width));
  }

  /** Tells Chromium's pages that the system's scheme is "dark" or "light". */
  void preferScheme(String scheme) {
    var feature = Map.of("name", "prefers-color-scheme", "value", scheme);
    ((ChromeDriver) driver)
        .executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of(feature)));
  }
}
