// `pnpm test:live` spends a few cents on one run against the real Messages API.
const apiKey = process.env.ANTHROPIC_API_KEY?.trim();
if (!apiKey) {
  console.error('Set ANTHROPIC_API_KEY to run the live smoke test.');
  process.exit(1);
}

const { smoke } = await import('./smoke.ts');
const { run, checks } = await smoke({ apiKey, authToken: null });

for (const [promise, kept] of Object.entries(checks)) console.log(`${kept ? 'ok    ' : 'FAILED'}  ${promise}`);
const { status, stopReason, stopDetail, calls, output, usage } = run;
if (Object.values(checks).every(Boolean)) {
  console.log(`\nPassed, for about $${usage.usd?.toFixed(3)}.`);
} else {
  const outcomes = calls.map((call) => `${call.tool} ${call.status}`);
  console.log({ status, stopReason, stopDetail, calls: outcomes, output, usage });
  process.exitCode = 1;
}
