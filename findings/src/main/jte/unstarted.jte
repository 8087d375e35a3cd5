@param String cause
@template.layout(title = "The run did not start", body = @`
<header class="incomplete">
  <p class="brand">shardfuzz</p>
  <h1>The run did not start</h1>
  <p class="warning"><b>Not a pass:</b> ${cause}</p>
</header>
`)
