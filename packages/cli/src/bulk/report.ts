// What `readback run --file` shows: a bar while it works, what became of the lines, and a summary.
import { MultiBar, Presets, type SingleBar } from 'cli-progress';
import { note, type OutputFlags } from '../shell/output.ts';
import { plain } from '../terminal.ts';
import type { LineResult } from './submitter.ts';

export class Report {
  readonly counts: Record<LineResult['outcome'], number> = { created: 0, existing: 0, repeat: 0, refused: 0 };
  lines = 0;
  readonly #json: boolean;
  readonly #bars: MultiBar | undefined;
  readonly #bar: SingleBar | undefined;

  /** `size` is the file's, in bytes. */
  constructor({ json = false }: OutputFlags, size: number | undefined) {
    this.#json = json;
    if (!process.stderr.isTTY || (json && process.stdout.isTTY)) return;
    const format = size === undefined ? '{lines} tasks' : '{bar} {percentage}%  {lines} tasks  {eta_formatted} left';
    const options = { format, stream: process.stderr, clearOnComplete: true, forceRedraw: true, linewrap: true };
    this.#bars = new MultiBar({ ...options, etaBuffer: 5_000 }, Presets.shades_classic);
    this.#bar = this.#bars.create(size ?? Infinity, 0, { lines: 0 });
  }

  /** `offset` is how far into the file it has got. Resolves once the output has room for more. */
  async add(result: LineResult, offset: number): Promise<void> {
    this.counts[result.outcome]++;
    this.lines++;
    this.#bar?.update(offset, { lines: this.lines });
    if (this.#json) process.stdout.write(`${plain(JSON.stringify(result))}\n`);
    if (result.outcome === 'refused') this.#note(`Line ${result.line}: ${result.message}`);
    if (result.outcome === 'repeat') {
      this.#note(`Line ${result.line}: It repeats line ${result.repeatOf}. For a second run, give it another key.`);
    }
    for (const stream of [process.stdout, process.stderr]) {
      if (stream.writableNeedDrain) await new Promise((written) => stream.write('', written));
    }
  }

  finish(): void {
    this.#bars?.update();
    this.#bars?.stop();
    if (this.lines === 0) return;
    const { created, existing, repeat, refused } = this.counts;
    this.say(`${created} created, ${existing} already there, ${repeat} repeated, ${refused} refused.`);
  }

  /** With `--json`, stdout holds nothing but a line for each task. */
  say(sentence: string): void {
    (this.#json ? process.stderr : process.stdout).write(`${sentence}\n`);
  }

  #note(sentence: string): void {
    if (this.#bars) this.#bars.log(`${plain(sentence)}\n`);
    else note(sentence);
  }
}
