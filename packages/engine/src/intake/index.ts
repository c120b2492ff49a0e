export { startIntake } from './queues.ts';
export { startSchedules } from './schedules.ts';
