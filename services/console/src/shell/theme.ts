export const THEMES = { system: 'Match the system', light: 'Light', dark: 'Dark' } as const;

export type Theme = keyof typeof THEMES;

const STORED = 'readback.theme';

export const storedTheme = (): Theme => (localStorage.getItem(STORED) ?? 'system') as Theme;

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  localStorage.setItem(STORED, theme);
}
