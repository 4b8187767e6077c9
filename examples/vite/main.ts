import "algoplay";
import init, { solveHanoi } from "algoplay/solvers";

await init();
const moves: bigint = solveHanoi({ start: "CCCBB", goal: "CACBC" }).length;
document.querySelector("output")?.append(`The fewest moves: ${moves}`);

const knight = document.querySelector("algo-knight");
knight?.addEventListener("algo-solved", ({ detail }) => console.info(detail.moves));
