import type { RunEvent } from '@readback/core';
import { colour, plain, quoted } from '../terminal.ts';

const HEADING = "The model's words (not proof of any write)";
const RETRACTION = "The model's words above were discarded, and do not count.";

/** Turns a run's events into text that is appended and never redrawn, so that it also reads well in a log. */
export class Progress {
  /** The text shown of the reply under way. */
  #shown = '';
  #inQuote = false;

  show(event: RunEvent): string {
    switch (event.type) {
      case 'run.status':
        return this.#line(`run ${event.status}`);
      case 'call.status':
        return this.#line(`call ${event.tool} ${event.status}`);
      case 'text.delta':
        this.#shown += event.text;
        return this.#quote(event.text);
      case 'reply.stored': {
        const shown = this.#takeShown();
        // Blank blocks are not stored, so the stored text may not continue what was shown.
        const rest = event.text.startsWith(shown) ? this.#quote(event.text.slice(shown.length)) : null;
        return (rest ?? this.endLine() + this.#quote(event.text)) + this.endLine();
      }
      case 'reply.discarded':
        return this.#takeShown() ? this.#line(RETRACTION) : '';
      default:
        return event satisfies never;
    }
  }

  /** Whatever is written next starts on a line of its own. */
  endLine(): string {
    const end = this.#inQuote ? '\n' : '';
    this.#inQuote = false;
    return end;
  }

  #takeShown(): string {
    const shown = this.#shown;
    this.#shown = '';
    return shown;
  }

  #line(text: string): string {
    return `${this.endLine()}${colour('dim', plain(text), process.stderr)}\n`;
  }

  #quote(text: string): string {
    if (text === '') return '';
    const lines = quoted(text).join('\n');
    if (this.#inQuote) return lines.slice(quoted('').join('').length);
    const heading = this.#line(HEADING);
    this.#inQuote = true;
    return heading + lines;
  }
}
