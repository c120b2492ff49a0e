import { type Caller, type Mask, maskSeenBy, type RunState } from '@readback/core';
import type { Engine } from '../engine.ts';

/** Whatever shows a run's content to a caller takes it from here: views from `state`, other words through `text`. */
export const maskFor = ({ catalogue }: Engine, caller: Caller, run: RunState): Mask =>
  maskSeenBy(caller, run, catalogue);
