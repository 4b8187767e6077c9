// It needs no page, but stands beside the same work in Python.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { timeRow, typical } from "../measure.js";

const HANOI = `public class Hanoi {
    static void carry(int n, char a, char b, char c) {
        if (n == 0) return;
        carry(n - 1, a, c, b);
        System.out.println("Move disc " + n + " from " + a + " to " + c);
        carry(n - 1, b, a, c);
    }
    public static void main(String[] args) {
        carry(new java.util.Scanner(System.in).nextInt(), 'A', 'B', 'C');
    }
}`;

/** @returns {import("../measure.js").Row[]} */
export default function () {
  const cwd = mkdtempSync(join(tmpdir(), "algoplay-"));
  writeFileSync(join(cwd, "Hanoi.java"), HANOI);
  execFileSync("javac", ["Hanoi.java"], { cwd });
  const took = typical(() => execFileSync(resolve("dist/cli.js"), "check hanoi -- java Hanoi".split(" "), { cwd }), 5);
  rmSync(cwd, { recursive: true });
  return [timeRow("A right Hanoi in Java, by `algoplay check`", 5000, took)];
}
