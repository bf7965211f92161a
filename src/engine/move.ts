import { parseTile, type Tile } from './tile.ts';

/** A seat's own train, or the Mexican train. */
export type Train = number | 'M';

export interface Play {
  readonly kind: 'play';
  readonly tile: Tile;
  /** Null for the lead. Two tiles share at most one number, so this names the end. */
  readonly against: Tile | null;
  /** The train that this tile starts. */
  readonly starts?: Train;
}

export type Move = Play | { readonly kind: 'draw' } | { readonly kind: 'pass' };

export const DRAW: Move = { kind: 'draw' };
export const PASS: Move = { kind: 'pass' };

export const isPlay = <M extends Move>(move: M): move is M & Play => move.kind === 'play';

/** The notation: `6-4` leads, `6-4@6-5` lays it against 6-5, `12-3@12-12/M` starts a train. */
export function makeMove(move: Move): string {
  if (move.kind !== 'play') return move.kind;
  const against = move.against ? `@${move.against}` : '';
  return `${move.tile}${against}${move.starts === undefined ? '' : `/${move.starts}`}`;
}

export function parseMove(text: string): Move | undefined {
  const word = text.trim().toLowerCase();
  if (word === 'draw') return DRAW;
  if (word === 'pass') return PASS;
  const [, first = '', second, train] =
    /^([^@]+)(?:@(\s*\d+\D+\d+\s*)(?:\/\s*(\d|m))?)?$/.exec(word) ?? [];
  const tile = parseTile(first);
  const against = second === undefined ? null : parseTile(second);
  if (!tile || against === undefined) return undefined;
  if (train === undefined) return { kind: 'play', tile, against };
  return { kind: 'play', tile, against, starts: train === 'm' ? 'M' : Number(train) };
}

export const sameMove = (a: Move, b: Move): boolean => makeMove(a) === makeMove(b);
