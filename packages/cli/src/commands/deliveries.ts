export async function list(): Promise<void> {}
export async function show(): Promise<void> {}
export async function redeliver(): Promise<void> {}
