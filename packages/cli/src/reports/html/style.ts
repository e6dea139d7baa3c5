import { Markup } from "../markup.js";

export const STYLE = new Markup(`
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #14171c); --card: light-dark(#fff, #1d2128); --line: light-dark(#dde1e7, #343a45);
  --text: light-dark(#1c2128, #e2e6ec); --faint: light-dark(#5d6673, #9aa4b2);
  --error: light-dark(#c62828, #ff7b72); --warning: light-dark(#946200, #e3b341); --ok: light-dark(#1a7f37, #56d364);
  --block: light-dark(#cfe0f7, #27405f); --tick: light-dark(#3c6fb5, #79a9ee);
}
body { margin: 0 auto; max-width: 68rem; padding: 1.5rem; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.4rem; }
h2 { margin: 1.6rem 0 .5rem; font-size: 1rem; overflow-wrap: anywhere; }
h3 { margin: 1rem 0 .4rem; font-size: .8rem; color: var(--faint); text-transform: uppercase; letter-spacing: .04em; }
p { margin: .3rem 0; overflow-wrap: anywhere; }
code, pre, .label { font: 12.5px/1.5 ui-monospace, "DejaVu Sans Mono", monospace; }
pre { margin: .3rem 0; padding: .5rem .7rem; max-height: 28rem; overflow: auto; background: var(--page); border-radius: 5px; white-space: pre-wrap; overflow-wrap: anywhere; }
mark { background: none; color: inherit; outline: 2px solid var(--tone); border-radius: 2px; }
table { width: 100%; border-collapse: collapse; background: var(--card); }
th, td { padding: .35rem .7rem; border: 1px solid var(--line); text-align: left; vertical-align: top; }
.rules code { white-space: nowrap; }
.differences { table-layout: fixed; }
.differences th:first-child { width: 20%; }
.differences code { overflow-wrap: anywhere; }
.error { --tone: var(--error); } .warning { --tone: var(--warning); } .ok { --tone: var(--ok); }
.tone { color: var(--tone); font-weight: 600; }
.faint { color: var(--faint); font-weight: 400; }
.exchange { margin: .4rem 0; padding: .5rem .9rem; background: var(--card); border: 1px solid var(--line); border-left: 4px solid var(--tone); border-radius: 6px; }
summary { cursor: pointer; overflow-wrap: anywhere; }
.finding, .message { margin-top: .7rem; }
.timeline { display: grid; grid-template-columns: minmax(6rem, 15rem) 1fr; gap: 4px .8rem; align-items: center; }
.label { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.track { position: relative; height: 20px; background: var(--page); border-radius: 3px; }
.track > * { position: absolute; top: 0; bottom: 0; box-sizing: border-box; min-width: 3px; overflow: hidden; border-radius: 3px; font-size: 11px; line-height: 20px; text-align: center; white-space: nowrap; }
.span { background: var(--block); }
.tick { border-inline: 1px solid var(--card); background: var(--tick); color: var(--card); }
.tick.delta { background: none; color: var(--text); }
.fault { min-width: 14px; background: var(--tone); color: var(--card); font-weight: 700; }
`);
