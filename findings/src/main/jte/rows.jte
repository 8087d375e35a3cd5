@import java.util.List
@import java.util.Optional
@param String title
@param List<List<Optional<String>>> rows
@if(!rows.isEmpty())
<div class="scroll"><table class="rows"><caption>${title}</caption>
@for(var row : rows)<tr>@for(var value : row)<td>@if(value.isPresent())${value.orElseThrow()}@else<i>NULL</i>@endif</td>@endfor</tr>
@endfor
</table></div>
@endif
