import assert from 'node:assert';
import type { Anthropic } from '@anthropic-ai/sdk';
import type { Block, Reply, TokenUsage } from '@readback/core';
import { readToolInput } from './tool-input.ts';
import { type ApiUsage, overwriteUsage, toTokenUsage } from './usage.ts';

type StreamEvent = Anthropic.Beta.BetaRawMessageStreamEvent;
type Ending = Pick<Anthropic.Beta.BetaMessage, 'stop_reason' | 'stop_sequence' | 'container'>;

interface Draft {
  block: Block;
  /** The fragments of a call's input, joined. */
  json: string;
  open: boolean;
}

/** Assembles a reply from stream events. The SDK's own helper will not do: it repairs cut tool input. */
export class ReplyReader {
  /** Null until `message_stop`. */
  reply: Reply | null = null;

  readonly #onText: ((delta: string) => void) | undefined;
  readonly #drafts: Draft[] = [];
  readonly #usage: ApiUsage = {};
  #started = false;
  #stopReason: string | null = null;
  #stopSequence: string | null = null;
  #containerId: string | null = null;

  constructor(onText?: (delta: string) => void) {
    this.#onText = onText;
  }

  get usage(): TokenUsage {
    return toTokenUsage(this.#usage);
  }

  /** Passes over events of unknown types, and throws on a known one that is malformed or out of place. */
  take(data: unknown): void {
    if (this.reply) return;
    const event = data as StreamEvent;
    switch (event.type) {
      case 'message_start':
        assert(!this.#started && this.#drafts.length === 0, 'the message began late, or twice');
        this.#started = true;
        this.#note(event.message, event.message.usage);
        for (const block of event.message.content) this.#add({ ...block }, false);
        break;
      case 'content_block_start':
        assert(event.index === this.#drafts.length, 'a block is missing or repeated');
        this.#add({ ...event.content_block }, true);
        break;
      case 'content_block_delta':
        this.#extend(this.#openDraft(event.index), event.delta);
        break;
      case 'content_block_stop':
        this.#openDraft(event.index).open = false;
        break;
      case 'message_delta':
        this.#note(event.delta, event.usage);
        break;
      case 'message_stop':
        assert(this.#started, 'the message never began');
        this.reply = this.#finish();
        break;
    }
  }

  #note(ending: Ending, usage: object | undefined): void {
    overwriteUsage(this.#usage, usage);
    this.#stopReason = ending.stop_reason ?? this.#stopReason;
    this.#stopSequence = ending.stop_sequence ?? this.#stopSequence;
    this.#containerId = ending.container?.id ?? this.#containerId;
  }

  #add(block: Block, open: boolean): void {
    assert(typeof block.type === 'string', 'a block has no type');
    if (block.type === 'tool_use') {
      assert(typeof block.id === 'string' && typeof block.name === 'string', 'a call has no id or name');
    }
    this.#drafts.push({ block, json: '', open });
    if (block.type === 'text' && text(block.text)) this.#onText?.(text(block.text));
  }

  #openDraft(index: number): Draft {
    const draft = this.#drafts[index];
    assert(draft?.open, 'the block is not open');
    return draft;
  }

  #extend(draft: Draft, delta: Anthropic.Beta.BetaRawContentBlockDelta): void {
    const { block } = draft;
    switch (delta.type) {
      case 'text_delta':
        block.text = text(block.text) + text(delta.text);
        this.#onText?.(delta.text);
        break;
      case 'input_json_delta':
        draft.json += text(delta.partial_json);
        break;
      case 'thinking_delta':
        block.thinking = text(block.thinking ?? '') + text(delta.thinking);
        break;
      case 'signature_delta':
        block.signature = text(delta.signature);
        break;
      case 'citations_delta':
        block.citations = [...((block.citations as unknown[] | null) ?? []), delta.citation];
        break;
      case 'compaction_delta':
        // Unlike text, this delta carries the block's final fields.
        Object.assign(block, delta, { type: block.type });
        break;
    }
  }

  #finish(): Reply {
    let cut = false;
    const imprecise: string[] = [];
    for (const { block, json, open } of this.#drafts) {
      cut ||= open;
      if (!json && !block.type.endsWith('tool_use')) continue;
      const read = readToolInput(json, block.input);
      block.input = read ? read.input : {};
      cut ||= read === null;
      if (read?.imprecise && block.type === 'tool_use') imprecise.push(text(block.id));
    }
    return {
      content: this.#drafts.map((draft) => draft.block),
      stopReason: this.#stopReason,
      stopSequence: this.#stopSequence,
      containerId: this.#containerId,
      cut,
      imprecise,
    };
  }
}

function text(value: unknown): string {
  assert(typeof value === 'string', 'a text field is missing');
  return value;
}
