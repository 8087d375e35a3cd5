@import dev.shardfuzz.findings.pages.Asset
@import gg.jte.Content
@param String title
@param Content body
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${Asset.policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>shardfuzz: ${title}</title>
<style>$unsafe{Asset.STYLE.text()}</style>
</head>
<body>
<main>
${body}
</main>
<script>$unsafe{Asset.SCRIPT.text()}</script>
</body>
</html>
