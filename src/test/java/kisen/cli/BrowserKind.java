package kisen.cli;

import java.util.List;
import java.util.Map;
import kisen.Installed;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Starts an installed browser without a window. It can reach this machine only, and with both
 * programs named, Selenium has nothing to download.
 */
enum BrowserKind {
  CHROMIUM,
  FIREFOX;

  RemoteWebDriver start() {
    return this == CHROMIUM ? chromium() : firefox();
  }

  private static RemoteWebDriver chromium() {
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
    var driver = new ChromeDriver(service, options);
    var clipboard = List.of("clipboardReadWrite", "clipboardSanitizedWrite");
    driver.executeCdpCommand("Browser.grantPermissions", Map.of("permissions", clipboard));
    return driver;
  }

  private static RemoteWebDriver firefox() {
    var options = new FirefoxOptions().setBinary(Installed.program("firefox")).enableBiDi();
    options.addArguments("--headless", "--width=1280", "--height=900");
    options.addPreference("network.dns.disabled", true);
    options.addPreference("network.proxy.type", 0);
    options.addPreference("dom.events.testing.asyncClipboard", true);
    // One process for all pages starts sooner.
    options.addPreference("fission.autostart", false);
    options.addPreference("dom.ipc.processPrelaunch.enabled", false);
    var service =
        new GeckoDriverService.Builder()
            .usingDriverExecutable(Installed.program("geckodriver").toFile())
            .build();
    return new FirefoxDriver(service, options);
  }
}
