import { ROLES } from '@readback/core';
import { approvalFilterSchema, decisionSchema } from '@readback/engine';
import { inOwnName } from '../authenticate.ts';
import { type Route, route } from '../route.ts';
import { named, pageOf } from '../schemas/named.ts';
import { approvalSchema } from '../schemas/writes.ts';

export const approvalRoutes: Route[] = [
  route({
    name: 'listApprovals',
    method: 'GET',
    path: '/v1/approvals',
    summary: 'List approvals',
    roles: ROLES,
    query: approvalFilterSchema,
    reply: pageOf('ApprovalPage', approvalSchema),
    statuses: { 200: 'A page, newest at the top.' },
    handle: ({ desk, query }) => desk.approvals.list(query),
  }),
  route({
    name: 'getApproval',
    method: 'GET',
    path: '/v1/approvals/:id',
    summary: 'Read an approval',
    roles: ROLES,
    reply: approvalSchema,
    statuses: { 200: 'The approval.' },
    handle: ({ desk, id }) => desk.approvals.get(id),
  }),
  route({
    name: 'decideApproval',
    method: 'POST',
    path: '/v1/approvals/:id',
    summary: 'Approve or deny a write',
    roles: ['approver'],
    body: named('ApprovalDecision', decisionSchema),
    reply: approvalSchema,
    statuses: { 200: 'The approval, decided.' },
    problems: ['wrong_state'],
    handle: ({ c, desk, id, body }) => desk.approvals.decide(id, inOwnName(c, body)),
  }),
];
