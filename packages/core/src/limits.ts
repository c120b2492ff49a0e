const HOUR = 3_600_000;

/** Fixed bounds. Those that a config can change are in `Settings`. */
export const LIMITS = {
  bodyBytes: 20 * 1024 * 1024,
  /** Levels of arrays and objects, in a request body or a tool's input. */
  nesting: 64,
  /** Characters of JSON in a task's `metadata`, and in its actor. */
  metadataChars: 64 * 1024,
  /** A tenant, an actor's id or an idempotency key. */
  identifierChars: 255,
  toolInputChars: 256 * 1024,
  /** What the model is shown of one result, and of one turn's results together. */
  resultChars: 50_000,
  turnResultChars: 200_000,
  /** What the ledger keeps of one result. */
  storedOutputChars: 1_000_000,
  /** A tool's own sentence for the model, or its summary for an approver. */
  sentenceChars: 2_000,
  pageSize: 200,
  priorWrites: 1_000,
  /** Requests for one turn whose replies may be discarded. */
  unusableReplies: 3,
  /** Rate-limit refusals of one turn. They are counted apart, as they say nothing of the API's health. */
  throttledRequests: 30,
  /** The most of a `retry-after` that is honoured. */
  retryAfterMs: HOUR,
  maxOutputTokens: 128_000,
  /** The lowest trigger that the API takes for compaction. */
  leastCompactionTokens: 50_000,
  /** The API takes 32 MB in a request. The rest is for the prompt and the tools. */
  historyBytes: 31_000_000,
  /** Images and documents stop short of that, so that the conversation can go on. */
  historyBytesForMedia: 28_000_000,
  /** One image: characters of base64, and its longer side. */
  imageChars: 5 * 1024 * 1024,
  imagePixels: 8_000,
  /** Images in a history. Every model takes this many. */
  images: 100,
  manyImages: { over: 20, pixels: 2_000 },
  /** The longest that a step waits for a worker, a tool version or a resource. */
  waitMs: 72 * HOUR,
  lateProbeIntervalMs: HOUR,
} as const;
