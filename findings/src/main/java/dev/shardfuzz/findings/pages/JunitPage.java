package dev.shardfuzz.findings.pages;

import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.Run;
import dev.shardfuzz.findings.Standing;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Lists;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * {@code junit.xml}: a test for each finding, which fails if that is new and is skipped otherwise,
 * and one for the run, which is in error unless that is complete.
 */
final class JunitPage implements Page {
  private static final String SUITE = "shardfuzz";

  /** How a test came out. */
  private enum Result {
    PASSED,
    FAILURE,
    ERROR,
    SKIPPED
  }

  private record TestCase(
      String group, String name, Result result, String type, String message, String detail) {}

  @Override
  public String fileName() {
    return "junit.xml";
  }

  @Override
  public String of(Run run) {
    Summary summary = run.summary();
    return document(
        PlainText.facts(summary),
        summary.elapsedSeconds(),
        Lists.concat(
            List.of(completion(summary.howItEnded(), PlainText.figures(summary))),
            Lists.map(run.entries(), entry -> finding(run, entry))));
  }

  @Override
  public String ofUnstarted(String cause) {
    return document(Map.of(), 0, List.of(completion(Ending.broken(cause), cause)));
  }

  private static TestCase completion(Ending ending, String detail) {
    return new TestCase(
        SUITE + ".run",
        "the run is complete",
        ending.complete() ? Result.PASSED : Result.ERROR,
        ending.state().toString(),
        ending.cause(),
        detail);
  }

  private static TestCase finding(Run run, Summary.Entry entry) {
    Standing standing = run.summary().standingOf(entry);
    return new TestCase(
        SUITE + "." + entry.kind(),
        entry.id() + " " + entry.title(),
        standing == Standing.NEW ? Result.FAILURE : Result.SKIPPED,
        entry.kind().toString(),
        standing == Standing.NEW ? entry.title() : standing.meaning(),
        run.filesOf(entry).map(PlainText::whole).orElse(entry.title()));
  }

  private static String document(Map<String, String> facts, double seconds, List<TestCase> tests) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      open(xml, "testsuites");
      open(
          xml,
          "testsuite",
          "name",
          SUITE,
          "tests",
          Integer.toString(tests.size()),
          "failures",
          count(tests, Result.FAILURE),
          "errors",
          count(tests, Result.ERROR),
          "skipped",
          count(tests, Result.SKIPPED),
          "time",
          String.format(Locale.ROOT, "%.3f", seconds));
      open(xml, "properties");
      for (Map.Entry<String, String> fact : facts.entrySet()) {
        open(xml, "property", "name", fact.getKey(), "value", fact.getValue());
        xml.writeEndElement();
      }
      xml.writeEndElement();
      for (TestCase test : tests) {
        write(xml, test);
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static void write(XMLStreamWriter xml, TestCase test) throws XMLStreamException {
    open(xml, "testcase", "classname", test.group(), "name", test.name(), "time", "0");
    switch (test.result()) {
      case PASSED -> open(xml, "system-out");
      case SKIPPED -> open(xml, "skipped", "message", test.message());
      case FAILURE -> open(xml, "failure", "type", test.type(), "message", test.message());
      case ERROR -> open(xml, "error", "type", test.type(), "message", test.message());
    }
    if (test.result() != Result.SKIPPED) {
      xml.writeCharacters(PlainText.visible(test.detail()));
    }
    xml.writeEndElement();
    xml.writeEndElement();
  }

  private static void open(XMLStreamWriter xml, String element, String... attributes)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(attributes[i], PlainText.visible(attributes[i + 1]));
    }
  }

  private static String count(List<TestCase> tests, Result result) {
    return Long.toString(tests.stream().filter(test -> test.result() == result).count());
  }
}
