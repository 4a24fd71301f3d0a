// Usage: node island.mjs PROGRAM SEED. Times PROGRAM (island.c) and the peers in turn, and prints
// both in nanoseconds. Checking the peers' answers first also warms Node's compiler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { connected, generate } from "./island-peer.mjs";

const ROUNDS = 25;
const [program, seed] = process.argv.slice(2);
const ours = (mode) => execFileSync(program, [mode, seed], { encoding: "utf8", maxBuffer: 1e8 });

const { recipe, maps, islandsTimed } = JSON.parse(ours("work"));
for (const map of maps) {
  map.cuts = map.removed.map((plates) => new Set(plates));
  map.cuts.forEach((removed, i) => {
    const marks = connected(map.neighbours, removed);
    const reached = [...marks.keys()].filter((plate) => marks[plate]);
    assert.deepEqual(reached, map.reached[i]);
  });
}
for (let i = 0; i < 20 * islandsTimed; i++) {
  const plates = generate(recipe, Number(seed) + i);
  assert(plates.length >= recipe.min && plates.length <= recipe.max);
}

function nanoseconds(work) {
  const start = process.hrtime.bigint();
  assert(work() > 0);
  return Number(process.hrtime.bigint() - start);
}

function checkAll({ neighbours, cuts }) {
  let hearts = 0;
  for (const removed of cuts) {
    hearts += connected(neighbours, removed)[0];
  }
  return hearts;
}

// The same figures, in the same order, as PROGRAM prints.
const peerTimes = () => [
  ...maps.map((map) => nanoseconds(() => checkAll(map)) / map.cuts.length),
  ...Array.from({ length: islandsTimed }, (_, i) =>
    nanoseconds(() => generate(recipe, Number(seed) + i).length),
  ),
];

// Each figure keeps its best round, so that a pause for another process does not count.
const best = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  [ours("time").trim().split(" ").map(Number), peerTimes()].forEach((times, side) => {
    best[side] = times.map((time, i) => Math.min(time, best[side][i] ?? Infinity));
  });
}

const mean = (times) => (times.reduce((a, b) => a + b) / times.length).toFixed(1);
console.log("connected", ...best.map((times) => mean(times.slice(0, maps.length))));
console.log("island", ...best.map((times) => mean(times.slice(maps.length))));
