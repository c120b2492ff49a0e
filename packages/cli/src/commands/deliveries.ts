import { RequestRefused } from '@readback/core';
import type { DeadFilter, DeliveryFilter } from '@readback/engine';
import { DELIVERY_COLUMNS, renderDelivery, renderRedelivered } from '../render/deliveries.ts';
import { note, type OutputFlags, present, presentPage } from '../shell/output.ts';
import { ask } from '../shell/session.ts';
import { existingStorage, type StorageFlags } from '../shell/storage.ts';

type Flags = StorageFlags & OutputFlags;

export async function list(flags: Flags & DeliveryFilter): Promise<void> {
  const { status, run, tenant, limit, cursor } = flags;
  const filter = { status, run, tenant, limit, cursor };
  const page = await ask(existingStorage(flags), ({ deliveries }) => deliveries.list(filter));
  presentPage(flags, page, DELIVERY_COLUMNS, 'No deliveries.');
}

export async function show(flags: Flags, id: string): Promise<void> {
  present(flags, await ask(existingStorage(flags), ({ deliveries }) => deliveries.get(id)), renderDelivery);
}

export async function redeliver(flags: Flags & DeadFilter & { dead?: boolean }, id?: string): Promise<void> {
  const { dead, tenant } = flags;
  if (id === undefined ? !dead : dead || tenant !== undefined) {
    throw new RequestRefused('invalid_request', "Give either a delivery's id, or --dead with an optional --tenant.");
  }
  const storage = existingStorage(flags);
  if (id === undefined) {
    present(flags, await ask(storage, ({ deliveries }) => deliveries.redeliverDead({ tenant })), renderRedelivered);
  } else {
    present(flags, await ask(storage, ({ deliveries }) => deliveries.redeliver(id)), renderDelivery);
  }
  if ('embedded' in storage) note('Webhooks go out while `readback dev` is running.');
}
