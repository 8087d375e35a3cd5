package dev.shardfuzz.findings.pages;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.Run;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.model.Lists;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/** The report in headless Chromium. */
class HtmlPageTest {
  private static ChromeDriver browser;

  @TempDir Path directory;

  @BeforeAll
  static void start() {
    Optional<File> chromium = onPath("chromium");
    Optional<File> driver = onPath("chromedriver");
    assumeTrue(
        chromium.isPresent() && driver.isPresent(), "needs chromium and chromedriver on PATH");
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.get())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-quic",
                "--disable-component-update",
                "--window-size=1280,1000");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.get()).build(), options);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void open() throws IOException {
    open(new HtmlPage().of(Runs.hostile()));
  }

  /**
   * The page's policy turns anything that it would load or run besides its own into a complaint.
   */
  @AfterEach
  void theConsoleIsSilent() {
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  @Test
  void hostileTextStaysText() {
    assertThat(browser.executeScript("return window.owned")).isNull();
    assertThat(browser.findElements(By.cssSelector("img, script"))).hasSize(1);
    for (String place :
        List.of(
            ".title",
            ".code pre",
            ".actual p",
            ".rows td",
            ".features code",
            ".facts div:last-child dd",
            "#refusals td")) {
      assertThat(find(place).getDomProperty("textContent")).as(place).isEqualTo(Runs.SHOWN);
    }
    assertThat(find(".finding").getDomAttribute("data-title")).isEqualTo(Runs.SHOWN);
  }

  @Test
  void findingsSortByAnyColumn() {
    assertThat(shown()).isEqualTo("adcb");
    find("[data-sort=hits]").click();
    assertThat(shown()).isEqualTo("bdac");
    find("[data-sort=hits]").click();
    assertThat(shown()).isEqualTo("cadb");
    find("[data-sort=kind]").click();
    assertThat(shown()).isEqualTo("dbac");
  }

  @Test
  void findingsFilterByStatusKindAndText() {
    find("#standing [value=new]").click();
    assertThat(shown()).isEqualTo("ad");
    find("#search").sendKeys("lateral select");
    assertThat(shown()).isEqualTo("d");
    find("#kind option:nth-child(2)").click();
    assertThat(shown()).isEmpty();
    assertThat(find("#shown").getText()).isEqualTo("0 of 4");
  }

  @Test
  void aReplayLineIsCopied() {
    find("#finding-dddddddddd summary").click();
    WebElement button = find("#finding-dddddddddd .replay button");
    button.click();
    browser.executeAsyncScript(
        "const [b, done] = arguments; (function wait() { b.textContent === 'Copy' ? setTimeout(wait, 20) : done() })()",
        button);
    find("#search").sendKeys(Keys.chord(Keys.SHIFT, Keys.INSERT));
    assertThat(find("#search").getDomProperty("value"))
        .isEqualTo("shardfuzz replay a crash with LATERAL");
  }

  @Test
  void plotsCoverageAndRefusalsAreDrawn() {
    assertThat(
            Lists.map(
                browser.findElements(By.tagName("figcaption")),
                caption -> caption.getDomProperty("textContent")))
        .containsExactly("Findings 4", "Distinct plans 9", "Checks 100");
    assertThat(browser.findElements(By.cssSelector("svg .line")))
        .allMatch(line -> line.getRect().getHeight() > 50);
    assertThat(find(".unreached").getText()).isEqualTo("Not reached: enum");
    assertThat(find("#refusals .number").getText()).isEqualTo("7");
  }

  @Test
  void aRunWithoutFindingsThatDidNotEndIsNoPass() throws IOException {
    open(
        new HtmlPage()
            .of(
                new Run(
                    Runs.summary(1, Shard.WHOLE, "", List.of()).with(Ending.RUNNING), Map.of())));
    assertThat(find("h1").getText()).isEqualTo("Incomplete run");
    open(new HtmlPage().ofUnstarted(Runs.HOSTILE));
    assertThat(find(".warning").getDomProperty("textContent")).endsWith(Runs.SHOWN);
  }

  private void open(String html) throws IOException {
    browser.get(
        Files.writeString(Files.createTempFile(directory, "report", ".html"), html)
            .toUri()
            .toString());
  }

  /** The first digit of each finding that is to be seen. */
  private static String shown() {
    return browser.findElements(By.className("finding")).stream()
        .filter(WebElement::isDisplayed)
        .map(finding -> finding.getDomAttribute("data-id").substring(0, 1))
        .collect(joining());
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
