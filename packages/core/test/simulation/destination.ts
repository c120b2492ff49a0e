// The system that writes go to. It keeps its own log, by which the ledger is judged.

export class Destination {
  /** Every request that left a worker. */
  requests = [];
  /** What they came to: `applied`, `mismatched`, `pending` or `failed`. */
  records = [];
  inTransit = [];

  get effects() {
    return this.records.filter(({ state }) => state !== 'failed');
  }

  /** A request is deduplicated as of its deadline, since no sender can bound how late it lands. */
  wouldDrop({ key, endsAt, tool: { dedupesForMs } }) {
    const remembers = (record) => record.key === key && endsAt <= record.sentAt + dedupesForMs;
    return dedupesForMs !== null && this.records.some(remembers);
  }

  land(request) {
    this.drop(request);
    if (!this.wouldDrop(request)) this.records.push({ ...request });
  }

  drop(request) {
    this.inTransit = this.inTransit.filter((other) => other !== request);
  }

  /** Gives what the sender learns: `acknowledged`, or a failure's reason. */
  receive(sent, [way, heard, state = 'applied']) {
    // With no read-back, an acknowledgement is the destination's word that the change is made.
    const trusted = !sent.tool.readsBack;
    const request = { ...sent, heard, state: trusted ? 'applied' : state };
    this.requests.push(request);
    if (way === 'lands' || (trusted && heard === 'acknowledged')) this.land(request);
    else if (way === 'late') this.inTransit.push(request);
    return heard;
  }

  find(key) {
    const record = this.records.findLast((other) => other.key === key);
    if (!record) return { kind: 'absent' };
    const match = { applied: true, mismatched: false, pending: 'pending', failed: 'failed' }[record.state];
    return { kind: 'found', match, output: '{}' };
  }
}

/** What becomes of a request, what its sender hears, and the record that it leaves. */
export const FATES = [
  ['lands', 'acknowledged'],
  ['lands', 'acknowledged', 'pending'],
  ['lands', 'acknowledged', 'failed'],
  ['lands', 'acknowledged', 'mismatched'],
  ['late', 'acknowledged'],
  ['lands', 'timed_out'],
  ['lands', 'tool_error', 'pending'],
  ['late', 'timed_out'],
  ['late', 'timed_out', 'failed'],
  ['late', 'tool_error'],
  ['vanishes', 'timed_out'],
  ['vanishes', 'tool_error'],
  ['vanishes', 'unavailable'],
  ['vanishes', 'rejected'],
  ['vanishes', 'conflict'],
];
