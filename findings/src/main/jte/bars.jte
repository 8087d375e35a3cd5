@import dev.shardfuzz.findings.pages.Bars
@import dev.shardfuzz.findings.pages.PlainText
@param Bars bars
<table class="bars">
@for(var bar : bars.bars())
<tr><td title="${bar.meaning()}">${bar.name()}</td><td class="number">${PlainText.number(bar.count())}</td><td><progress value="${bar.count()}" max="${bars.largest()}"></progress></td></tr>
@endfor
</table>
