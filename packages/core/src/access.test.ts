import { expect, test } from 'vitest';
import { ROLES, requireRole } from './access.ts';

test.each(['retry a run', 'erase a run', 'read the log of actions'])('it takes an operator to %s', (action) => {
  for (const role of ROLES) {
    const ask = () => requireRole({ tenant: 'acme', key: { id: 'k', name: 'k', role } }, action);
    if (role === 'operator') expect(ask).not.toThrow();
    else expect(ask).toThrow('It takes a key of role operator');
  }
});
