const SOCKET_CODES =
  /^E(CONNREFUSED|CONNRESET|CONNABORTED|PIPE|TIMEDOUT|HOSTUNREACH|HOSTDOWN|NETUNREACH|NETDOWN|NETRESET|ADDRNOTAVAIL|NOTFOUND|AI_AGAIN)$/;

const SERVER_CODES = new Set([
  '25006', // read-only: the old primary, after a failover
  '25P03', // the transaction was idle too long
  '53100', // disk full
  '53200', // out of memory
  '53300', // too many connections
  '55P03', // lock timeout
  '57014', // statement timeout
  '57P01', // shutting down
  '57P02', // crashed
  '57P03', // starting up
  '57P05', // the session was idle too long
]);

// pg gives these errors no code.
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|timeout expired|Query read timeout|Client .* is not queryable|Cannot use a pool after calling end)/;

/** True when the same statement may work later; false when the fault is in the statement, data or credentials. */
export function isUnreachable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (typeof code !== 'string') return DRIVER_MESSAGES.test(message) || isUnreachable(error.cause);
  // Class 08 is connection trouble, though Postgres also answers a wrong number of parameters with 08P01.
  if (code.startsWith('08')) return !message.startsWith('bind message');
  return syscall === 'connect' || SOCKET_CODES.test(code) || SERVER_CODES.has(code);
}
