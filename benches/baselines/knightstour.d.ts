// The part of the package that the benchmark uses. It ships no types.
declare module "knightstour" {
  export default class KnightsTour {
    constructor(game: {
      rows: number;
      cols: number;
      players: { moveIndexes: number[] }[];
      gameMode: "Open" | "Closed";
      disabledIndexes: number[];
    });
    solved: boolean;
    solve(attempt?: number): void;
  }
}
