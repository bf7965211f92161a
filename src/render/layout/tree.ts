import { type Board, sidesOfDouble } from '../../engine/board.ts';
import { at, range } from '../../engine/list.ts';
import type { Rules } from '../../engine/rules.ts';
import { hasNumber, isDouble, makeTile } from '../../engine/tile.ts';
import { type Claim, claimAt, crowding, P } from './crowding.ts';
import { boundsOf, boxAt, cheapest, gap, leastGap, step } from './geometry.ts';
import { type DoubleShape, type Outlet, outletsOf, waysAt } from './outlets.ts';
import { CLEARANCE, crosswise, facesOf, lead, type Piece, type Spread, straight } from './piece.ts';

// Tiles are laid in the order of play, each where it crowds the open ends least. Nothing looks at
// a later tile, so a longer board repeats the layout of a shorter one. Only a tile that finds no
// room sends the layout back to lay its neighbours another way.

const RETRIES_PER_TILE = 8;
/** Bounds the time that one picture can take. */
const RETRIES_PER_BOARD = 40;
export const S = { moved: 0, restarts: 0 };

interface Opening extends Outlet {
  readonly at: number;
  readonly number: number;
  readonly claim: Claim;
}

/** A tile in its place, and the ends that are open once it lies there. */
interface Stage {
  readonly piece: Piece;
  readonly openings: readonly Opening[];
}

/** From 0 up to 1, and always the same for the same numbers. */
function scatter(...numbers: number[]): number {
  const mix = (hash: number, number: number): number =>
    Math.imul(hash ^ (hash >>> 15) ^ number, 0x2c1b3c6d);
  return (mix(numbers.reduce(mix, 0x9e3779b1), 0) >>> 0) / 2 ** 32;
}

class Growth {
  private readonly stages: Stage[];
  /** By tile: how often it had no room, how often a child of it had none, how often it was in the way. */
  private readonly trouble;

  constructor(
    private readonly board: Board,
    private readonly rules: Pick<Rules, 'branching' | 'set'>,
  ) {
    this.trouble = board.map(() => ({ stuck: 0, hemmed: 0, blamed: 0 }));
    const piece = lead(at(board, 0));
    this.stages = [{ piece, openings: this.openingsOf(piece, 0) }];
  }

  spread(): Spread {
    let retries = RETRIES_PER_BOARD;
    while (this.stages.length < this.board.length) {
      const stage = this.bestStage();
      if (stage) this.stages.push(stage);
      else if (at(this.trouble, this.stages.length).stuck++ < RETRIES_PER_TILE && retries-- > 0)
        this.goBack();
      else this.stages.push(this.adrift());
    }
    S.moved += this.trouble.filter((t) => t.stuck).length;
    return {
      pieces: this.stages.map(({ piece }) => piece),
      vacancies: at(this.stages, -1).openings.map(({ at, number, port, spares }) => ({
        at,
        number,
        ports: [port, ...spares],
      })),
    };
  }

  private shapeOf(index: number): DoubleShape {
    const { branching } = this.rules;
    if (branching === 'feet') return 'foot';
    return sidesOfDouble(branching, this.board, index) > 2 ? 'spinner' : 'plain';
  }

  private openingsOf(piece: Piece, index: number): Opening[] {
    const [near, far] = facesOf(at(this.board, index));
    const urgency = P.boost ** at(this.trouble, index).hemmed;
    return outletsOf(piece, this.shapeOf(index), index === 0).map((outlet, order) => {
      const number = order === 0 ? far : near;
      const double = makeTile(number, number);
      const awaitsDouble = !this.board.some(({ tile }, other) => other <= index && tile === double);
      return { ...outlet, at: index, number, claim: claimAt(outlet.port, awaitsDouble, urgency) };
    });
  }

  /** The openings at which the next tile may lie. */
  private candidates(): Opening[] {
    const { parent, joint } = at(this.board, this.stages.length);
    const fitting = at(this.stages, -1).openings.filter(
      (opening) => opening.at === parent && opening.number === joint,
    );
    return fitting.filter(({ kind }) => kind === at(fitting, 0).kind);
  }

  private stageAt(used: Opening, piece: Piece): Stage {
    const others = at(this.stages, -1).openings.filter((opening) => opening !== used);
    return { piece, openings: [...others, ...this.openingsOf(piece, this.stages.length)] };
  }

  private bestStage(): Stage | undefined {
    const index = this.stages.length;
    const { tile, parent } = at(this.board, index);
    const boxes = this.stages.map(({ piece }) => piece.box);
    const tiles = boxes.toSpliced(parent ?? 0, 1);
    const bounds = boundsOf(boxes);
    const { blamed } = at(this.trouble, index);
    const ways = this.candidates()
      .flatMap((used) => waysAt(used, isDouble(tile)).map((way) => ({ ...way, used })))
      .filter(({ piece }) => leastGap(piece.box, tiles) >= CLEARANCE)
      .map((way, order) => ({
        ...way,
        cost: way.strain + P.noise * blamed * scatter(index, blamed, order),
      }));
    const best = cheapest(ways, ({ used, piece, cost }) => {
      const claims = at(this.stages, -1)
        .openings.filter((opening) => opening !== used)
        .map(({ claim }) => claim);
      const own = this.openingsOf(piece, index).map(({ claim }) => claim);
      return cost + crowding(piece, own, { tiles, bounds, claims });
    });
    return best && this.stageAt(best.used, best.piece);
  }

  /** Takes back the tiles that shut the next one out, and more of its own branch at each try. */
  private goBack(): void {
    S.restarts++;
    const index = this.stages.length;
    const { at: parent, port } = at(this.candidates(), 0);
    const needed = boxAt(step(port, 1), 2.4, 2.4);
    let blamed = range(index).filter((other) => gap(at(this.stages, other).piece.box, needed) < 0);
    for (let depth = 0; depth < at(this.trouble, index).stuck; depth += 2) {
      blamed = [...new Set([...blamed, ...blamed.map((tile) => at(this.board, tile).parent ?? 0)])];
    }
    blamed = blamed.filter((tile) => tile > 0);
    for (const tile of blamed) at(this.trouble, tile).blamed++;
    at(this.trouble, parent).hemmed++;
    this.stages.length = Math.min(index, ...blamed);
  }

  /** The last resort: the nearest clear felt. */
  private adrift(): Stage {
    const used = at(this.candidates(), 0);
    const lay = isDouble(at(this.board, this.stages.length).tile) ? crosswise : straight;
    const boxes = this.stages.map(({ piece }) => piece.box);
    for (let distance = 2; ; distance++) {
      const piece = range(8)
        .map((heading) =>
          lay({ ...step({ ...used.port, heading }, distance), heading: heading & 6 }),
        )
        .find(({ box }) => leastGap(box, boxes) >= 1);
      if (piece) return this.stageAt(used, { ...piece, adrift: true });
    }
  }
}

export const spreadTree = (board: Board, rules: Pick<Rules, 'branching' | 'set'>): Spread =>
  new Growth(board, rules).spread();
