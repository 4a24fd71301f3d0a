// Usage: node check-delaunay.mjs PROGRAM SEEDS. Compares the polygons, neighbours and rim marks that
// `PROGRAM island --json` prints with d3-delaunay's for the same sites.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Delaunay } from "d3-delaunay";

const PLATE_COUNTS = [[55, 60], [62, 68], [71, 78], [80, 87], [90, 96]];
const FAR = 200 * 65536;
const ROUNDING = 0.501; // our corners are rounded to whole 16.16 steps

const same = (a, b) => Math.abs(a[0] - b[0]) <= ROUNDING && Math.abs(a[1] - b[1]) <= ROUNDING;
const covers = (polygon, other) => other.every((a) => polygon.some((b) => same(a, b)));

// In square units, with a sign: it tells the same corners in another order apart.
function area(polygon) {
  const twice = polygon.reduce((sum, [x, z], i) => {
    const [nextX, nextZ] = polygon[(i + 1) % polygon.length];
    return sum + x * nextZ - z * nextX;
  }, 0);
  return twice / 2 ** 33;
}

// Four sites exactly on one circle could rightly differ in neighbours, but are too rare to turn up.
function checkPlate({ plates }, voronoi, plate) {
  const { polygon, neighbours, rim } = plates[plate];
  const theirs = voronoi.cellPolygon(plate);
  assert(covers(polygon, theirs) && covers(theirs, polygon), "corners");
  assert(Math.abs(area(polygon) - area(theirs)) < 1e-3, "order of corners");

  const around = [...voronoi.delaunay.neighbors(plate)];
  const beside = around.filter((site) => site < plates.length).sort((a, b) => a - b);
  assert.deepEqual(neighbours, beside, "neighbours");
  assert.equal(rim, beside.length < around.length, "rim");
}

const [program, seeds] = process.argv.slice(2);
PLATE_COUNTS.forEach(([fewest, most], index) => {
  const options = ["--island", `${index + 1}`, "--seed", "1", "--count", seeds, "--json"];
  const output = execFileSync(program, ["island", ...options], { maxBuffer: Infinity });
  const lines = output.toString().trim().split("\n");
  assert.equal(lines.length, Number(seeds));
  for (const line of lines) {
    const island = JSON.parse(line);
    const name = `island ${island.island}, seed ${island.seed}`;
    assert(island.plates.length >= fewest && island.plates.length <= most, `${name}: plate count`);
    const voronoi = Delaunay.from(island.sites).voronoi([-FAR, -FAR, FAR, FAR]);
    for (const plate of island.plates.keys()) {
      try {
        checkPlate(island, voronoi, plate);
      } catch (cause) {
        throw new Error(`${name}, plate ${plate} differs from d3-delaunay`, { cause });
      }
    }
  }
  console.log(`island ${index + 1}: ${seeds} seeds agree with d3-delaunay`);
});
