@param String title
@param String text
@param String style = ""
@if(!text.isEmpty())
<div class="code ${style}"><h3>${title}</h3><button class="copy" aria-label="Copy: ${title}">Copy</button><pre><code>${text}</code></pre></div>
@endif
