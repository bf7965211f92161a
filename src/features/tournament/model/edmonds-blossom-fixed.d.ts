declare module 'edmonds-blossom-fixed' {
  /** For each vertex, its mate in the heaviest matching, or -1. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality?: boolean,
  ): number[];
}
