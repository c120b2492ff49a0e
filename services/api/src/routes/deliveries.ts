import { ROLES } from '@readback/core';
import { deadFilterSchema, deliveryFilterSchema } from '@readback/engine';
import { type Route, route } from '../route.ts';
import { deliverySchema, redeliveredSchema } from '../schemas/deliveries.ts';
import { pageOf } from '../schemas/named.ts';

export const deliveryRoutes: Route[] = [
  route({
    name: 'listDeliveries',
    method: 'GET',
    path: '/v1/deliveries',
    summary: 'List webhook deliveries',
    roles: ROLES,
    query: deliveryFilterSchema,
    reply: pageOf('DeliveryPage', deliverySchema),
    statuses: { 200: 'A page, newest at the top.' },
    handle: ({ desk, query }) => desk.deliveries.list(query),
  }),
  route({
    name: 'getDelivery',
    method: 'GET',
    path: '/v1/deliveries/:id',
    summary: 'Read a delivery',
    roles: ROLES,
    reply: deliverySchema,
    statuses: { 200: 'The delivery.' },
    handle: ({ desk, id }) => desk.deliveries.get(id),
  }),
  route({
    name: 'redeliver',
    method: 'POST',
    path: '/v1/deliveries/:id/redeliver',
    summary: 'Send a webhook again, with the same body and id',
    roles: ['operator'],
    reply: deliverySchema,
    statuses: { 200: 'The delivery.' },
    problems: ['wrong_state'],
    handle: ({ desk, id }) => desk.deliveries.redeliver(id),
  }),
  route({
    name: 'redeliverDead',
    method: 'POST',
    path: '/v1/deliveries/redeliver-dead',
    summary: 'Send every dead webhook again',
    roles: ['operator'],
    query: deadFilterSchema,
    reply: redeliveredSchema,
    statuses: { 200: 'How many will be sent again.' },
    handle: ({ desk, query }) => desk.deliveries.redeliverDead(query),
  }),
];
