export const INTAKE = '';
