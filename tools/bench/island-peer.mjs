// The published methods in JavaScript, as peers: the five steps on d3-delaunay, and the
// connectivity search. The generator uses our spacings, and skips our checks of the result.
import { Delaunay } from "d3-delaunay";

const TURN = 2 * Math.PI;
const BOUNDS = [-64, -64, 64, 64];
const PATIENCE = 16;
const RINGS = [
  { offset: 0.62, interval: 1.1 },
  { offset: 1.8, interval: 2.4 },
];

// Marks with 1 each plate that a path round the Set `removed` joins to the heart.
export function connected(neighbours, removed) {
  const reached = new Uint8Array(neighbours.length);
  const queue = [0];
  reached[0] = 1;
  for (let head = 0; head < queue.length; head++) {
    const around = neighbours[queue[head]];
    for (let i = 0; i < around.length; i++) {
      const plate = around[i];
      if (reached[plate] === 0 && !removed.has(plate)) {
        reached[plate] = 1;
        queue.push(plate);
      }
    }
  }
  return reached;
}

function randomStream(seed) {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

// The radius at 128 angles, so that a dart costs no sum of sines.
function outline(recipe, random) {
  const radii = new Float64Array(128).fill(recipe.radius / 100);
  for (const [lobes, depth] of recipe.waves) {
    const phase = random() * TURN;
    for (let i = 0; i < radii.length; i++) {
      radii[i] += (recipe.radius / 1e4) * depth * Math.sin(phase + (lobes * i * TURN) / 128);
    }
  }
  return radii;
}

function isClear(points, x, z, spacing) {
  for (let i = 0; i < points.length; i += 2) {
    const dx = points[i] - x;
    const dz = points[i + 1] - z;
    if (dx * dx + dz * dz < spacing * spacing) {
      return false;
    }
  }
  return true;
}

function scatter(radii, count, pitch, variation, random) {
  const reach = Math.max(...radii);
  const phaseX = random() * TURN;
  const phaseZ = random() * TURN;
  const points = [0, 0];
  let spacing = 0.8 * pitch;
  let misses = 0;
  while (points.length < 2 * count) {
    const turn = random();
    const radius = reach * Math.sqrt(random());
    if (radius > radii[Math.floor(turn * radii.length)]) {
      continue;
    }
    const x = radius * Math.cos(turn * TURN);
    const z = radius * Math.sin(turn * TURN);
    const swell = (Math.sin(phaseX + x / 4) + Math.sin(phaseZ + z / 4)) / 2;
    if (isClear(points, x, z, spacing * (1 + variation * swell))) {
      points.push(x, z);
      misses = 0;
    } else if (++misses === PATIENCE) {
      spacing *= 31 / 32;
      misses = 0;
    }
  }
  return points;
}

function addGhosts(points, radii, pitch, random) {
  for (const { offset, interval } of RINGS) {
    let lastX = 0;
    let lastZ = 0;
    for (let i = 0; i < radii.length; i++) {
      const x = (radii[i] + offset * pitch) * Math.cos((i * TURN) / radii.length);
      const z = (radii[i] + offset * pitch) * Math.sin((i * TURN) / radii.length);
      if ((x - lastX) ** 2 + (z - lastZ) ** 2 >= (interval * pitch) ** 2) {
        points.push(x + (random() - 0.5) * 0.24 * pitch, z + (random() - 0.5) * 0.24 * pitch);
        lastX = x;
        lastZ = z;
      }
    }
  }
}

function relax(voronoi, count) {
  const { points } = voronoi.delaunay;
  for (let plate = 1; plate < count; plate++) {
    const polygon = voronoi.cellPolygon(plate);
    let weight = 0;
    let x = 0;
    let z = 0;
    for (let i = 1; i < polygon.length; i++) {
      const a = polygon[i - 1];
      const b = polygon[i];
      const area = a[0] * b[1] - a[1] * b[0];
      weight += 3 * area;
      x += area * (a[0] + b[0]);
      z += area * (a[1] + b[1]);
    }
    points[2 * plate] = x / weight;
    points[2 * plate + 1] = z / weight;
  }
  voronoi.update();
}

export function generate(recipe, seed) {
  const random = randomStream(seed);
  const radii = outline(recipe, random);
  const count = recipe.min + Math.floor(random() * (recipe.max - recipe.min + 1));
  const area = (radii.reduce((sum, radius) => sum + radius * radius, 0) * Math.PI) / radii.length;
  const pitch = Math.sqrt(area / count);
  const points = scatter(radii, count, pitch, recipe.variation / 100, random);
  addGhosts(points, radii, pitch, random);

  const voronoi = new Delaunay(new Float64Array(points)).voronoi(BOUNDS);
  relax(voronoi, count);

  const plates = [];
  for (let plate = 0; plate < count; plate++) {
    const neighbours = [];
    let rim = false;
    for (const site of voronoi.delaunay.neighbors(plate)) {
      if (site < count) {
        neighbours.push(site);
      } else {
        rim = true;
      }
    }
    plates.push({ polygon: voronoi.cellPolygon(plate), neighbours, rim });
  }
  return plates;
}
