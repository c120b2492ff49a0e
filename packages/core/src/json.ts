import { hash } from 'node:crypto';
import type { z } from 'zod';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Looks no deeper than `levels`, so that it is safe on input which would overflow the stack. */
export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1));
}

/** Copies JSON data with `change` applied to each string and key. */
export function mapStrings<T>(value: T, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as T;
  if (!isRecord(value) || value instanceof Date) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)])) as T;
}

/** Postgres refuses a NUL, and the Messages API half a surrogate pair. */
export const cleanText = (text: string): string => text.toWellFormed().replaceAll('\0', '\uFFFD');

/** Cuts to at most `max` characters, the marker included. */
export function cutText(text: string, max: number): string {
  if (text.length <= max) return text;
  const marker = `… [cut: ${text.length} characters in all]`;
  const kept = text.slice(0, Math.max(0, max - marker.length)).replace(/[\uD800-\uDBFF]$/, '');
  return (kept.toWellFormed() + marker).slice(0, max);
}

/** Where `cutText` cut this text, or -1. */
export const cutPosition = (text: string): number => text.lastIndexOf('… [cut: ');

export const digestText = (text: string): string => hash('sha256', text, 'base64url');

function sortKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** Equal for JSON data that differs only in the order of its keys. */
export const digest = (value: unknown): string => digestText(JSON.stringify(value ?? null, sortKeys));

function toJsonValue(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return value.toString();
  if (value instanceof Set) return [...value];
  return value instanceof Map ? Object.fromEntries(value) : (value ?? null);
}

/** Keeps what `JSON.stringify` would drop or throw on. Throws if the value is circular. */
export const storedText = (value: unknown): string => JSON.stringify(value, toJsonValue) ?? 'null';

const ISSUES_SHOWN = 5;

/** Of a union's choices that had the right type, the one that missed by least. Its own complaints say more. */
function nearestChoice(choices: z.core.$ZodIssue[][]): z.core.$ZodIssue[] | undefined {
  const isStray = (issue: z.core.$ZodIssue): boolean => issue.code === 'unrecognized_keys';
  const misses = (issues: z.core.$ZodIssue[]): number =>
    issues.reduce((sum, issue) => sum + ('keys' in issue ? issue.keys.length : 2), 0);
  return choices
    .filter((issues) => issues.some((issue) => issue.path.length > 0 || isStray(issue)))
    .sort((a, b) => misses(a) - misses(b))[0];
}

/** Names each field and what was expected of it. */
export function describeIssues(issues: readonly z.core.$ZodIssue[], within: PropertyKey[] = []): string {
  const sentences = issues.slice(0, ISSUES_SHOWN).map((issue) => {
    const path = [...within, ...issue.path];
    const nearest = issue.code === 'invalid_union' && nearestChoice(issue.errors);
    if (nearest) return describeIssues(nearest, path);
    const sentence = path.length > 0 ? `${path.map(String).join('.')}: ${issue.message}` : issue.message;
    return `${cutText(sentence, 400).replace(/\.$/, '')}.`;
  });
  if (issues.length > ISSUES_SHOWN) sentences.push(`There are ${issues.length - ISSUES_SHOWN} more problems.`);
  return sentences.join(' ');
}
