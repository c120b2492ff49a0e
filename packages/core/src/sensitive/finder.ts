// Finds many values in a text in one pass (Aho-Corasick), so the time does not grow with their number or their form.

/** From `start` up to, but without, `end`. */
export type Span = [start: number, end: number];

const ROOT = 0;

/** Tools often change the case of an address or an account number to give it one spelling. */
function foldedAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return code >= 65 && code <= 90 ? code + 32 : code;
}

const branchKey = (node: number, code: number): number => node * 0x10000 + code;

/** A trie whose nodes are numbers. Most nodes have the next number as their one child, and need no entry in a map. */
export class Finder {
  readonly #branches = new Map<number, number>();
  readonly #parent: Int32Array;
  readonly #code: Uint16Array;
  readonly #depth: Int32Array;
  /** The node of the longest proper suffix that begins some value. */
  readonly #fallback: Int32Array;
  /** The length of the longest value that ends at a node. */
  readonly #match: Int32Array;
  #nodes = 1;

  constructor(values: readonly string[]) {
    const size = values.reduce((sum, value) => sum + value.length, 1);
    this.#parent = new Int32Array(size).fill(-1);
    this.#code = new Uint16Array(size);
    this.#depth = new Int32Array(size);
    this.#fallback = new Int32Array(size);
    this.#match = new Int32Array(size);
    for (const value of values) this.#insert(value);
    this.#link(values);
  }

  /** In order, with those that overlap made one. If the text was cut at `cutAt`, a value begun there counts. */
  spansIn(text: string, cutAt: number, leastBegun: number): Span[] {
    const spans: Span[] = [];
    for (let end = 1, node = ROOT; end <= text.length; end++) {
      node = this.#advance(node, foldedAt(text, end - 1));
      const begun = this.#depth[node] as number;
      const length = end === cutAt && begun >= leastBegun ? begun : (this.#match[node] as number);
      if (length === 0) continue;
      let start = end - length;
      while ((spans.at(-1)?.[1] ?? 0) > start) start = Math.min(start, (spans.pop() as Span)[0]);
      spans.push([start, end]);
    }
    return spans;
  }

  #child(node: number, code: number): number | undefined {
    const next = node + 1;
    return this.#parent[next] === node && this.#code[next] === code ? next : this.#branches.get(branchKey(node, code));
  }

  #advance(from: number, code: number): number {
    for (let node = from; ; node = this.#fallback[node] as number) {
      const child = this.#child(node, code);
      if (child !== undefined || node === ROOT) return child ?? ROOT;
    }
  }

  #insert(value: string): void {
    let node = ROOT;
    for (let at = 0; at < value.length; at++) {
      const code = foldedAt(value, at);
      node = this.#child(node, code) ?? this.#addChild(node, code);
    }
    this.#match[node] = value.length;
  }

  #addChild(node: number, code: number): number {
    const child = this.#nodes++;
    this.#parent[child] = node;
    this.#code[child] = code;
    this.#depth[child] = (this.#depth[node] as number) + 1;
    if (child !== node + 1) this.#branches.set(branchKey(node, code), child);
    return child;
  }

  /** A level at a time, as a node's fallback is always nearer the root. */
  #link(values: readonly string[]): void {
    const walks = values.map((value) => ({ value, node: ROOT })).sort((a, b) => b.value.length - a.value.length);
    for (let at = 0; at < (walks[0]?.value.length ?? 0); at++) {
      for (const walk of walks) {
        if (at >= walk.value.length) break;
        const code = foldedAt(walk.value, at);
        const fallback = at === 0 ? ROOT : this.#advance(this.#fallback[walk.node] as number, code);
        walk.node = this.#child(walk.node, code) as number;
        this.#fallback[walk.node] = fallback;
        this.#match[walk.node] ||= this.#match[fallback] as number;
      }
    }
  }
}
