package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import java.util.List;

/** One kind of simplification. */
interface Pass {
  /** Cases that may be simpler, the boldest first. They need not be valid. */
  List<Case> candidates(Case source, Dialect dialect);
}
