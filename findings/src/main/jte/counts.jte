@import dev.shardfuzz.findings.pages.Bars
@param Bars bars
<h3>${bars.title()}</h3>
@if(bars.bars().isEmpty())<p class="muted">None.</p>@else<div class="card tall">@template.bars(bars = bars)</div>@endif
