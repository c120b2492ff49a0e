// Draws docs/performance.svg from the table of peers in docs/performance.md, so that the figures stand in one place.
import { readFileSync, writeFileSync } from 'node:fs';

const docs = new URL('../../docs/', import.meta.url);
const rows = readFileSync(new URL('performance.md', docs), 'utf8')
  .matchAll(/^\| (`[^|]+?) *\|.*\| ([\d.]+) × *\|$/gm)
  .map(([, workload, ratio]) => ({ label: workload.replaceAll('`', ''), ratio: Number(ratio) }))
  .toArray();

const [LEFT, PER_TIMES, ROW, TOP] = [270, 140, 32, 44];
const bottom = TOP + rows.length * ROW;
const width = LEFT + PER_TIMES * Math.ceil(Math.max(...rows.map(({ ratio }) => ratio))) + 50;

const bars = rows.map(({ label, ratio }, n) => {
  const [y, length] = [TOP + n * ROW, Math.round(ratio * PER_TIMES)];
  return `<text x="${LEFT - 10}" y="${y + 16}" text-anchor="end">${label}</text>
<rect x="${LEFT}" y="${y}" width="${length}" height="22" rx="2" fill="#6cc3b0"/>
<text x="${LEFT + Math.max(length, PER_TIMES) + 8}" y="${y + 16}">${ratio.toFixed(2)} ×</text>`;
});

const peer = LEFT + PER_TIMES;
writeFileSync(
  new URL('performance.svg', docs),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${bottom + 28}" font-family="sans-serif" font-size="13">
<title>Runs a second, as a multiple of the best durable peer's</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="16" y="24" font-weight="bold">Readback's runs a second, as a multiple of the best durable peer's</text>
${bars.join('\n')}
<path d="M${peer} ${TOP - 6}V${bottom}" stroke="#333" stroke-dasharray="4 3"/>
<text x="${peer}" y="${bottom + 16}" text-anchor="middle">best peer</text>
</svg>
`,
);
