@import dev.shardfuzz.findings.Run
@import dev.shardfuzz.findings.Summary
@import dev.shardfuzz.findings.pages.PlainText
@param Run run
@param Summary.Entry entry
!{var standing = run.summary().standingOf(entry);}
<details class="finding" id="finding-${entry.id()}" data-id="${entry.id()}" data-title="${entry.title()}" data-kind="${entry.kind().toString()}" data-standing="${standing.toString()}" data-rank="${standing.ordinal()}" data-hits="${entry.hits()}" data-seen="${entry.firstSeenSeconds()}">
<summary class="row">
<span><span class="badge ${standing.toString()}" title="${standing.meaning()}">${standing.toString()}</span></span>
<code>${entry.id()}</code>
<span class="title">${entry.title()}</span>
<span>${entry.kind().toString()}</span>
<span class="number">${PlainText.number(entry.hits())}</span>
<span class="number">${PlainText.duration(entry.firstSeenSeconds())}</span>
</summary>
<div class="body">
@if(run.filesOf(entry).isPresent())
@template.evidence(stored = run.filesOf(entry).orElseThrow())
@else
<p class="muted">This run holds no scripts for it. A known issue that is recognized is not reduced again.</p>
@endif
<p class="features">@for(var feature : entry.features())<code>${feature}</code> @endfor</p>
</div>
</details>
