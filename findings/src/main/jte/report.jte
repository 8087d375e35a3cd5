@import dev.shardfuzz.findings.Run
@import dev.shardfuzz.findings.Standing
@import dev.shardfuzz.findings.pages.Bars
@import dev.shardfuzz.findings.pages.PlainText
@import dev.shardfuzz.findings.pages.Plot
@param Run run
!{var summary = run.summary();}
!{var ending = summary.howItEnded();}
@template.layout(title = PlainText.headline(summary), body = @`
<header class="${!ending.complete() ? "incomplete" : summary.hasNewFindings() ? "failed" : "passed"}">
  <p class="brand">shardfuzz</p>
  <h1>${PlainText.headline(summary)}</h1>
  @if(!ending.complete())<p class="warning"><b>Not a pass:</b> ${ending.cause()}</p>@endif
  <dl class="facts">
    @for(var fact : PlainText.facts(summary).entrySet())
      <div><dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd></div>
    @endfor
  </dl>
</header>

<dl class="figures">
  <div><dt>Time</dt><dd>${PlainText.duration(summary.elapsedSeconds())}</dd></div>
  <div><dt>Cases</dt><dd>${PlainText.number(summary.cases())}</dd></div>
  <div><dt>Checks</dt><dd>${PlainText.number(summary.checks())}</dd></div>
  <div><dt>Checks with rows</dt><dd>${PlainText.number(summary.nonEmptyChecks())}</dd></div>
  <div><dt>Mismatches</dt><dd>${PlainText.number(summary.mismatches())}</dd></div>
  <div><dt>Refused</dt><dd>${PlainText.number(summary.refused())}</dd></div>
  <div><dt>Distinct plans</dt><dd>@if(summary.merged().isPresent())&ge; @endif${PlainText.number(summary.distinctPlans())}</dd></div>
</dl>
<div class="plots">@for(var plot : Plot.of(summary))@template.plot(plot = plot)@endfor</div>
@for(var remark : PlainText.remarks(summary))<p class="muted">${remark}</p>@endfor
<nav><a href="#findings">Findings</a><a href="#coverage">Coverage</a><a href="#refusals">Refusals</a>@if(summary.merged().isPresent())<a href="#runs">Runs</a>@endif</nav>

<section id="findings">
  <h2>Findings</h2>
  @if(summary.findings().isEmpty())
    <p class="muted">None.</p>
  @else
    <div class="controls">
      <input id="search" type="search" aria-label="Search" placeholder="Search titles, features, SQL and plans">
      <select id="standing" aria-label="Status">
        <option value="">Any status</option>
        @for(var standing : Standing.values())
          !{int count = summary.thatAre(standing).size();}
          @if(count > 0)<option value="${standing.toString()}">${standing.toString()} (${count})</option>@endif
        @endfor
      </select>
      <select id="kind" aria-label="Kind">
        <option value="">Any kind</option>
        @for(var kind : summary.findings().stream().map(entry -> entry.kind()).distinct().sorted().toList())
          <option>${kind.toString()}</option>
        @endfor
      </select>
      <output id="shown" class="muted"></output>
    </div>
    <div class="card">
      <div class="row head">
        <button data-sort="rank">Status</button>
        <button data-sort="id">Id</button>
        <button data-sort="title">Finding</button>
        <button data-sort="kind">Kind</button>
        <button data-sort="hits" class="number">Hits</button>
        <button data-sort="seen" class="number">First seen</button>
      </div>
      <div id="list">
        @for(var entry : run.entries())@template.finding(run = run, entry = entry)@endfor
      </div>
    </div>
  @endif
</section>

<section id="coverage">
  <h2>Coverage</h2>
  <p class="muted">How many checks had each feature.</p>
  <div class="groups">
    @for(var group : Bars.coverage(summary))
      <details class="card group">
        <summary><b>${group.title()}</b> ${group.bars().size() - group.unreached().size()} of ${group.bars().size()} reached
          @if(!group.unreached().isEmpty())<span class="unreached">Not reached: ${String.join(", ", group.unreached())}</span>@endif
        </summary>
        @template.bars(bars = group)
      </details>
    @endfor
  </div>
  @template.counts(bars = Bars.of("What the sampled plans had", summary.plansByTrait()))
</section>

<section id="refusals">
  <h2>Refusals</h2>
  <p class="muted">Statements that could not be compared. They are not findings.</p>
  @template.counts(bars = Bars.of("Declined by the target", summary.refusals()))
  @template.counts(bars = Bars.of("Not answered by the reference", summary.referenceFailures()))
</section>

@if(summary.merged().isPresent())
  <section id="runs">
    <h2>Runs</h2>
    <div class="card scroll"><table>
      <tr><th>Directory</th><th>Seed</th><th>Shard</th><th>Label</th><th>Target</th><th class="number">Cases</th><th class="number">Checks</th><th>Ending</th></tr>
      @for(var part : summary.merged().orElseThrow().parts())
        <tr>
          <td>${part.directory()}</td><td>${part.seed()}</td><td>${part.shard().toString()}</td><td>${part.label()}</td><td>${part.target().version()}</td>
          <td class="number">${PlainText.number(part.cases())}</td><td class="number">${PlainText.number(part.checks())}</td><td>${part.ending().state().toString()}</td>
        </tr>
      @endfor
    </table></div>
  </section>
@endif
`)
