"""The style sheet of the report and of each student's feedback."""

CSS = """
:root { --ink: #22202b; --soft: #625e70; --line: #e4e1ea; --paper: #f7f5fa; --accent: #6b3fa0; }
.passed { --tone: #17693b; --tint: #e1f4e8; --bar: #4cb377; }
.failed { --tone: #b0202f; --tint: #fde5e7; --bar: #e25563; }
.unsure, .partly { --tone: #805300; --tint: #fff1cc; --bar: #f0bf4c; }
* { box-sizing: border-box; }
body { margin: 0; color: var(--ink); background: var(--paper); overflow-wrap: anywhere;
  font: 16px/1.5 system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif; }
main { max-width: 980px; margin: 0 auto; padding: 32px 20px 64px; }
h1 { margin: 0; font-size: 30px; line-height: 1.2; }
h2 { margin: 0; font-size: 20px; }
h3 { margin: 0; font-size: 16px; }
p { margin: 4px 0; }
a { color: var(--accent); }
.kicker { color: var(--accent); font-weight: 600; }
.soft, figcaption, .notes { color: var(--soft); font-size: 14px; }
section { margin-top: 20px; padding: 20px 24px; background: #fff;
  border: 1px solid var(--line); border-radius: 12px; }
section > h2 { margin-bottom: 8px; }
section:target { outline: 2px solid var(--accent); }
header { display: flex; gap: 16px; justify-content: space-between; align-items: baseline; }
.score { font-size: 20px; font-weight: 700; white-space: nowrap; }
.tiles { display: flex; flex-wrap: wrap; gap: 12px; margin-top: 20px; }
.tiles p { flex: 1 1 160px; margin: 0; padding: 12px 18px; border-radius: 12px;
  color: var(--tone); background: var(--tint); }
.tiles b { display: block; font-size: 28px; line-height: 1.2; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 6px 8px; text-align: left; border-top: 1px solid var(--line); }
tbody:first-child tr:first-child > * { border: 0; }
thead th { border: 0; color: var(--soft); font-size: 14px; white-space: nowrap; }
tbody th { font-weight: 400; min-width: 9em; }
.grid td, .grid thead th + th { text-align: center; white-space: nowrap; }
.right, .grid .right { text-align: right; white-space: nowrap; }
.sign { display: inline-block; width: 30px; border-radius: 6px; font-weight: 700;
  color: var(--tone); background: var(--tint); text-align: center; }
.set { box-shadow: 0 0 0 2px var(--tone); }
.badge { display: inline-block; min-width: 64px; padding: 1px 8px; border-radius: 99px;
  color: var(--tone); background: var(--tint); font-size: 13px; font-weight: 600;
  text-align: center; white-space: nowrap; }
.bar { display: flex; width: 22vw; max-width: 240px; height: 12px; border-radius: 6px;
  overflow: hidden; }
.bar i { background: var(--bar); }
article { margin-top: 16px; padding: 2px 0 2px 16px; border-left: 4px solid var(--bar); }
pre { margin: 8px 0; padding: 8px 12px; border-radius: 6px; background: var(--paper);
  font-size: 14px; white-space: pre-wrap; }
blockquote { margin: 16px 0 0; padding: 10px 16px; border-radius: 8px; background: #f1eafa;
  white-space: pre-wrap; }
.notes { margin: 16px 0 0; padding-left: 20px; }
.boards { display: flex; flex-wrap: wrap; gap: 12px 28px; margin: 8px 0; }
figure { display: flex; flex-direction: column-reverse; justify-content: flex-start; margin: 0;
  max-width: 100%; }
figcaption { padding: 0 0 2px 18px; color: var(--ink); font-weight: 600; line-height: 1.3; }
svg { display: block; max-width: 100%; }
svg text { font-size: 11px; fill: var(--soft); text-anchor: middle; dominant-baseline: central; }
svg circle { stroke: #0005; }
svg .tray { fill: #efedf3; }
svg .look { fill: #fff; stroke: var(--ink); stroke-width: 1.5; }
svg .new { fill: #fff; stroke: var(--soft); stroke-dasharray: 3 2; }
svg .click { fill: #fff; stroke: #000; stroke-width: 1.3; stroke-linejoin: round; }
@media (max-width: 600px) { main { padding: 16px 8px; } section { padding: 14px 12px; }
  th, td { padding: 6px 2px; } .sign { width: 24px; } td.soft { white-space: normal; } }
@media print { body { background: #fff; } article, tr { break-inside: avoid; } }
"""
