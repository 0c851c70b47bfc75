/** Blue and orange differ for every kind of colour vision, and in lightness on a grey print. */
export const COLOURS = {
  positive: "#1f5fa8",
  mixed: "#9a8cc4",
  neutral: "#d3d7de",
  negative: "#e8912d",
  interval: "#c3d0e0",
  ink: "#1c2430",
};

export const STYLE = `
* { box-sizing: border-box; print-color-adjust: exact; }
body { max-width: 920px; margin: 0 auto; padding: 32px 16px; font: 15px/1.45 system-ui, sans-serif; color: ${COLOURS.ink}; background: white; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 2em; line-height: 1.2; }
h2 { margin: 1.8em 0 0; padding-top: 0.6em; border-top: 1px solid ${COLOURS.neutral}; font-size: 1.3em; }
h3, figcaption, summary { margin: 0; font-size: 1em; font-weight: 600; }
header p, footer, dt, cite, .note, .legend { color: #525c6b; }
header p { margin: 0.3em 0 1em; }
footer { margin-top: 3em; font-size: 0.85em; }
aside { margin: 1em 0; padding: 0.7em 1em; border-left: 6px solid ${COLOURS.negative}; background: #fdf4e8; }
aside.good { border-color: ${COLOURS.positive}; background: #edf3fa; }
aside ul, aside p { margin: 0.3em 0 0; }
aside ul { padding-left: 1.2em; }
dl { display: flex; flex-wrap: wrap; gap: 1em 2.5em; margin: 1.5em 0 0; }
dt { font-size: 0.85em; }
dd { margin: 0; font-size: 1.7em; font-weight: 600; }
figure { margin: 0 0 1.2em; }
figure svg { display: block; width: 100%; height: auto; overflow: visible; }
.grid { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 2.5em; }
.narrow { display: none; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.1em; margin: 0.2em 0 0.4em; font-size: 0.85em; }
.legend i { display: inline-block; width: 10px; height: 10px; margin-right: 0.4em; }
${Object.entries(COLOURS)
  .map(([name, colour]) => `i.${name} { background: ${colour}; }`)
  .join("\n")}
i.mean { border-radius: 50%; background: ${COLOURS.ink}; }
i.partial { border-radius: 50%; border: 1.5px solid ${COLOURS.ink}; }
i.changed { rotate: 45deg; border: 1px solid ${COLOURS.ink}; background: ${COLOURS.negative}; }
i.fit { border-bottom: 2px solid ${COLOURS.negative}; vertical-align: 3px; }
.scroll { margin: 0.4em 0 1.2em; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.85em; }
th, td { padding: 0.3em 0.6em; border-bottom: 1px solid #e6e9ee; text-align: left; vertical-align: top; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number { white-space: nowrap; }
article { margin-bottom: 1em; }
blockquote { margin: 0.4em 0; padding-left: 0.7em; border-left: 3px solid ${COLOURS.negative}; font-size: 0.9em; }
blockquote.liked { border-color: ${COLOURS.positive}; }
cite { display: block; font-size: 0.85em; font-style: normal; }
@media screen and (max-width: 640px) {
  .grid { grid-template-columns: minmax(0, 1fr); }
  .wide { display: none; }
  td { white-space: nowrap; }
  .narrow { display: block; }
}
@page { margin: 14mm; }
@media print {
  body { padding: 0; font-size: 12px; }
  figure, article, aside, tr, header { break-inside: avoid; }
  header, h3, .legend { break-after: avoid; }
  details:not([open]) { display: none; }
  .scroll { overflow: visible; }
  td:not(.number) { min-width: 7em; overflow-wrap: anywhere; }
  dl { column-gap: 1.5em; }
}`;
