export const STYLE = `
:root { color-scheme: light dark; --ground: #e9e9ed; --surface: #fff; --line: #dcdce2; --text: #1d1e23; --muted: #5d5f6b;
  --a: #fbfbfc; --b: #efeff2; --accent: #4f42d6; --warning: #8f5a00; --error: #c62f3a }
@media (prefers-color-scheme: dark) { :root { --ground: #17181b; --surface: #212227; --line: #383a42; --text: #e9e9ee;
  --muted: #a2a4b0; --a: #292a30; --b: #303138; --accent: #b1aaff; --warning: #f5bd54; --error: #ff8080 } }
* { box-sizing: border-box; margin: 0 }
html { scroll-padding-top: 64px }
body { background: var(--ground); color: var(--text); font: 13px/20px Inter, system-ui, sans-serif;
  font-variant-numeric: tabular-nums; overflow-wrap: anywhere }
header { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; align-items: baseline; gap: 4px 16px;
  padding: 12px 24px; border-bottom: 1px solid var(--line); background: var(--surface) }
header p { flex: 1 }
h1 { font-size: 17px } h2 { margin: 24px 0 8px; font-size: 15px } h3 { font-size: 13px }
p, small, .frames { color: var(--muted); font-size: 12px; font-weight: 400 }
nav, main { max-width: 1200px; margin: auto; padding: 0 24px }
nav { display: flex; flex-wrap: wrap; gap: 4px 16px; padding-top: 16px }
main { padding-bottom: 48px }
a { color: var(--accent) }
ol, ul { padding: 0; list-style: none }
article { display: flex; gap: 16px; margin-bottom: 8px; padding: 12px; border-radius: 10px; background: var(--surface);
  content-visibility: auto; contain-intrinsic-size: auto 200px }
.player { display: grid; flex: none; place-items: center; width: 176px; height: 176px }
.player, .frames svg { border-radius: 6px; background: repeating-conic-gradient(var(--a) 0 25%, var(--b) 0 50%) 0 0 / 16px 16px }
.about { min-width: 0 }
.frames { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 8px; font-size: 11px; line-height: 16px }
.frames li { display: flex; flex-direction: column; min-width: 72px; max-width: 120px }
.frames svg { margin-bottom: 4px }
.mark i { display: inline-block; width: 8px; height: 8px; margin-right: 4px; border-radius: 2px }
.event { color: var(--accent) }
.problems { margin-top: 8px } .warning b { color: var(--warning) } .error b { color: var(--error) }
image { image-rendering: pixelated }
.film { animation: step-end infinite }
.marks { opacity: var(--marks, 1) }
.marks * { fill: currentColor; fill-opacity: .2; stroke: currentColor; stroke-width: 1.5; vector-effect: non-scaling-stroke }
body:has(#marked:not(:checked)) { --marks: 0 }
body:has(#paused:checked) .film { animation-play-state: paused }
@media (prefers-reduced-motion: reduce) { article:not(:hover) .film { animation-play-state: paused } }
`;
