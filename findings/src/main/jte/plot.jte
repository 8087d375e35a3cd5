@import dev.shardfuzz.findings.pages.PlainText
@import dev.shardfuzz.findings.pages.Plot
@param Plot plot
<figure class="card">
  <figcaption>${plot.title()} <b>${PlainText.number(plot.last())}</b></figcaption>
  <svg viewBox="0 0 420 174" role="img" aria-label="${plot.title()} over time">
    @for(var tick : plot.counts())
      <line x1="${Plot.LEFT}" x2="${Plot.RIGHT}" y1="${tick.at()}" y2="${tick.at()}"></line>
      <text x="${Plot.LEFT - 6}" y="${tick.at() + 4}" text-anchor="end">${tick.label()}</text>
    @endfor
    @for(var tick : plot.times())
      <text x="${tick.at()}" y="${Plot.BOTTOM + 18}" text-anchor="middle">${tick.label()}</text>
    @endfor
    <path class="area" d="${plot.area()}"></path>
    <path class="line" d="${plot.line()}"></path>
  </svg>
</figure>
