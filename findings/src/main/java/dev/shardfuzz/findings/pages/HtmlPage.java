package dev.shardfuzz.findings.pages;

import dev.shardfuzz.findings.Run;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;

/** {@code report.html}: one file that loads nothing. Its templates are in {@code src/main/jte}. */
final class HtmlPage implements Page {
  private final TemplateEngine templates =
      TemplateEngine.createPrecompiled(
          null, ContentType.Html, HtmlPage.class.getClassLoader(), "shardfuzz.templates");

  @Override
  public String fileName() {
    return "report.html";
  }

  @Override
  public String of(Run run) {
    return render("report.jte", run);
  }

  @Override
  public String ofUnstarted(String cause) {
    return render("unstarted.jte", cause);
  }

  private String render(String template, Object model) {
    StringOutput html = new StringOutput();
    templates.render(template, model, html);
    return PlainText.visible(html.toString());
  }
}
