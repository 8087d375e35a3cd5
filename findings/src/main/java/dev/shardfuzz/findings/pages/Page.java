package dev.shardfuzz.findings.pages;

import dev.shardfuzz.findings.Run;
import java.util.List;

/** One file that shows a whole run. */
public interface Page {
  List<Page> ALL = List.of(new JunitPage(), new MarkdownPage(), new HtmlPage());

  String fileName();

  String of(Run run);

  /** The page of a run that never reached its servers. */
  String ofUnstarted(String cause);
}
