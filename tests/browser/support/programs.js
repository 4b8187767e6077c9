// Other people's programs, run beside a test.
import { execFileSync, spawn } from "node:child_process";
import { dirname, join } from "node:path";

export const pathOf = (program) => execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).trim();

/** The Python of the environment that `program` was installed into. */
export const pythonBeside = (program) => join(dirname(pathOf(program)), "python3");

/** Starts a server, and gives the first loopback address that it prints, with the function that ends it. */
export function startServer(program, parts, options) {
  const server = spawn(program, parts, options);
  let printed = "";
  return new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (text) => {
        printed += text;
        const [address] = /http:\/\/127\.0\.0\.1:[1-9]\d*\//.exec(printed) ?? [];
        if (address) resolve({ address, stop: () => server.kill() });
      });
    }
    server.on("exit", () => reject(new Error(`${program} ended: ${printed}`)));
  });
}
