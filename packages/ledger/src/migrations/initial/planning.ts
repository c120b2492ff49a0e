/** A function's plans are made once, perhaps on empty tables, so they are held to the indexes. */
export const BY_INDEX = `set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off set enable_bitmapscan = off
set plan_cache_mode = force_generic_plan set jit = off`;
