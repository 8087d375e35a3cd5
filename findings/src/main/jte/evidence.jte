@import dev.shardfuzz.findings.Finding
@import dev.shardfuzz.findings.RunDirectory
@import dev.shardfuzz.findings.StoredFinding
@import java.util.List
@param StoredFinding stored
!{var finding = stored.finding();}
!{var difference = finding.difference();}
<p class="muted">
Reproduced in ${finding.reproduced()} of ${finding.attempts()} runs.
@if(finding.wrongSide() == Finding.Side.REFERENCE)The reference disagrees with itself.
@elseif(finding.wrongSide() == Finding.Side.BOTH)Both sides answer two forms of one query differently.
@elseif(finding.inherited().orElse(false))Inherited: plain PostgreSQL of the target's version does the same.
@endif
@if(finding.environment().isPresent())Seen on ${finding.environment().orElseThrow().target().version()}.@endif
Its files are in <code>${RunDirectory.pathOf(finding.id())}</code>@for(var name : stored.attachments().keySet()), with <code>${name}</code>@endfor.
</p>
@template.code(title = "Statement", text = difference.statement(), style = "wrapped")
<div class="pair">
<div class="outcome expected"><h3>Reference</h3><p>${difference.expected()}</p>@template.rows(title = "Missing on the target", rows = difference.missingRows())</div>
<div class="outcome actual"><h3>Target</h3><p>${difference.actual()}</p>@template.rows(title = "Extra on the target", rows = difference.extraRows())</div>
</div>
<div class="pair">
@template.code(title = "Script for the target", text = stored.scripts().target().text(), style = "wrapped")
@template.code(title = "Script for the reference", text = stored.scripts().reference().text(), style = "wrapped")
</div>
<div class="pair">
@template.code(title = "Plan on the target", text = String.join("\n", finding.targetPlan()))
@template.code(title = "Plan on the reference", text = String.join("\n", finding.referencePlan()))
</div>
@template.code(title = "Cures: switches that make it vanish", text = String.join("\n", finding.cures()))
@template.code(title = "Server log", text = String.join("\n", finding.serverLog().orElse(List.of())))
@template.code(title = "Replay", text = finding.replay(), style = "wrapped replay")
