// Model-written programs in the shapes that students' programs have, from tests/programs/.
import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../../programs/${name}`, import.meta.url), "utf8");
const jsonLines = (name) => read(name).trim().split("\n").map(JSON.parse);

export const CONSOLE_PROGRAMS = jsonLines("console.jsonl");

/** In a puzzle's own file, each begins with `# %% status option=value: shape | part of the message`. */
export function pythonPrograms(puzzle) {
  const own = read(`${puzzle}.py`).split("# %% ").slice(1);
  const parsed = own.map((text) => {
    const [, status, input, shape, says, source] = /^(\w+) ?(.*?): (.*?)(?: \| (.*))?\n([\s\S]*)/.exec(text);
    const smallest = input ? Object.fromEntries(new URLSearchParams(input.replaceAll(" ", "&"))) : undefined;
    return { status, smallest, shape, says, source };
  });
  return [...jsonLines("python.jsonl").filter((program) => program.puzzle === puzzle), ...parsed];
}
