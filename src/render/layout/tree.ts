import { type Laid, sidesOfDouble } from '../../engine/board.ts';
import { at, range } from '../../engine/list.ts';
import type { Rules } from '../../engine/rules.ts';
import { hasNumber, isDouble } from '../../engine/tile.ts';
import { type Claim, claimAt, crowding } from './crowding.ts';
import { boundsOf, cheapest, leastGap, step } from './geometry.ts';
import { type DoubleShape, type Outlet, outletsOf, waysAt } from './outlets.ts';
import { CLEARANCE, crosswise, facesOf, lead, type Piece, type Spread, straight } from './piece.ts';
import { culprits, type Trouble, whim } from './trouble.ts';

/** Bounds the time that one tile can take: a try lays at most the whole tree again. */
const PLACINGS = 8000;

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

/**
 * Lays a branching board in the order of play, each tile where it crowds the open ends least.
 * Earlier tiles move only when a new one finds no room.
 */
export class Tree {
  private readonly board: Laid[];
  private readonly troubles: Trouble[] = [{ hemmed: 0, blamed: 0 }];
  private stages: Stage[];

  constructor(
    first: Laid,
    private readonly rules: Pick<Rules, 'branching' | 'set'>,
  ) {
    this.board = [first];
    const piece = lead(first);
    this.stages = [{ piece, openings: this.openingsOf(piece, 0) }];
  }

  get size(): number {
    return this.board.length;
  }

  get spread(): Spread {
    return {
      pieces: this.stages.map(({ piece }) => piece),
      vacancies: this.openings.map(({ at, number, port, spares }) => ({
        at,
        number,
        ports: [port, ...spares],
      })),
    };
  }

  add(laid: Laid): void {
    this.board.push(laid);
    this.troubles.push({ hemmed: 0, blamed: 0 });
    const before = [...this.stages];
    for (let retry = 0; !this.layRest(); retry++) {
      if (retry * this.size >= PLACINGS) {
        this.stages = before;
        this.stages.push(this.adrift());
        return;
      }
      this.takeBack(retry);
    }
  }

  private get openings(): readonly Opening[] {
    return at(this.stages, -1).openings;
  }

  /** Stops at the first tile that finds no room. */
  private layRest(): boolean {
    while (this.stages.length < this.board.length) {
      const stage = this.bestStage();
      if (!stage) return false;
      this.stages.push(stage);
    }
    return true;
  }

  private shapeOf(index: number): DoubleShape {
    const { branching } = this.rules;
    if (branching === 'feet') return 'foot';
    return sidesOfDouble(branching, this.board, index) > 2 ? 'spinner' : 'plain';
  }

  private openingsOf(piece: Piece, index: number): Opening[] {
    const [near, far] = facesOf(at(this.board, index));
    const { hemmed } = at(this.troubles, index);
    return outletsOf(piece, this.shapeOf(index), index === 0).map((outlet, order) => {
      const number = order === 0 ? far : near;
      const played = this.board.filter(
        ({ tile }, other) => other <= index && hasNumber(tile, number),
      );
      const claim = claimAt(outlet.port, {
        unplayed: 1 - played.length / (this.rules.set + 1),
        awaitsDouble: !played.some(({ tile }) => isDouble(tile)),
        hemmed,
      });
      return { ...outlet, at: index, number, claim };
    });
  }

  /** The openings at which the next tile may lie. */
  private candidates(): Opening[] {
    const { parent, joint } = at(this.board, this.stages.length);
    const fitting = this.openings.filter(({ at, number }) => at === parent && number === joint);
    return fitting.filter(({ kind }) => kind === at(fitting, 0).kind);
  }

  private stageAt(used: Opening, piece: Piece): Stage {
    const others = this.openings.filter((opening) => opening !== used);
    return { piece, openings: [...others, ...this.openingsOf(piece, this.stages.length)] };
  }

  private bestStage(): Stage | undefined {
    const index = this.stages.length;
    const { tile, parent } = at(this.board, index);
    const { blamed } = at(this.troubles, index);
    const boxes = this.stages.map(({ piece }) => piece.box);
    const around = {
      tiles: boxes.toSpliced(parent ?? 0, 1),
      bounds: boundsOf(boxes),
      set: this.rules.set,
    };
    const ways = this.candidates()
      .flatMap((used) => waysAt(used, isDouble(tile)).map((way) => ({ ...way, used })))
      .filter(({ piece }) => leastGap(piece.box, around.tiles) >= CLEARANCE)
      .map(({ used, piece, strain }, order) => ({
        stage: this.stageAt(used, piece),
        bias: strain + whim(index, blamed, order),
      }));
    return cheapest(ways, ({ stage: { piece, openings }, bias }) => {
      const claims = (own: boolean): Claim[] =>
        openings.filter(({ at }) => (at === index) === own).map(({ claim }) => claim);
      return bias + crowding(piece, claims(true), claims(false), around);
    })?.stage;
  }

  /** Goes back to before the first tile that helped to shut the next one out. */
  private takeBack(retry: number): void {
    const { at: parent, port } = at(this.candidates(), 0);
    const blamed = culprits(this.board, this.spread.pieces, port, retry);
    for (const index of blamed) at(this.troubles, index).blamed++;
    at(this.troubles, parent).hemmed++;
    this.stages.length = Math.min(this.stages.length, ...blamed);
  }

  /** The last resort: the nearest clear felt. */
  private adrift(): Stage {
    const used = at(this.candidates(), 0);
    const lay = isDouble(at(this.board, -1).tile) ? crosswise : straight;
    const boxes = this.stages.map(({ piece }) => piece.box);
    for (let distance = 2; ; distance++) {
      const piece = range(8)
        .map((heading) => step({ ...used.port, heading }, distance, 0, heading % 2))
        .map((port) => lay(port))
        .find(({ box }) => leastGap(box, boxes) >= 1);
      if (piece) return this.stageAt(used, { ...piece, adrift: true });
    }
  }
}
