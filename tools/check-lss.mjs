// Usage: node check-lss.mjs PROGRAM. Has livesplit-core parse what `PROGRAM splits` writes, and
// compares its times with those that `PROGRAM verify` finds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import livesplit from "livesplit-core";

const folder = mkdtempSync(join(tmpdir(), "faultwarden-lss-"));
const game = (...words) => execFileSync(process.argv[2], words, { encoding: "utf8" });

function record(name, ...options) {
  const file = join(folder, `${name}.fwr`);
  game("bot", ...options, "-o", file);
  const { result, splits } = JSON.parse(game("verify", "--json", file));
  return { file, won: result === "won", times: splits.map((split) => split.time) };
}

// In ticks, which it must be to within LiveSplit's own step of 100 ns.
function ticks(time) {
  const seconds = time.gameTime()?.totalSeconds();
  if (seconds === undefined) return null;
  assert.ok(Math.abs(seconds - Math.round(seconds * 60) / 60) < 1e-6, `${seconds} s is no tick`);
  return Math.round(seconds * 60);
}

function segmentHistory(segment) {
  const entries = segment.segmentHistory().iter();
  const times = [];
  for (let entry; (entry = entries.next()); ) times.push([entry.index(), ticks(entry.time())]);
  return times;
}

function exported(...words) {
  const parsed = livesplit.Run.parseString(game("splits", "-o", "-", ...words), "", false);
  assert.ok(parsed.parsedSuccessfully());
  assert.equal(parsed.timerKind(), "LiveSplit");
  const run = parsed.unwrap();
  assert.equal(run.gameName(), "Faultwarden");
  const segments = Array.from({ length: run.len() }, (_, i) => run.segment(i));
  return {
    category: run.categoryName(),
    attempts: run.attemptCount(),
    names: segments.map((segment) => segment.name()),
    best: segments.map((segment) => ticks(segment.personalBestSplitTime())),
    golds: segments.map((segment) => ticks(segment.bestSegmentTime())),
    real: segments.map((segment) => segment.personalBestSplitTime().realTime()?.totalSeconds()),
    history: Array.from({ length: run.attemptHistoryLen() }, (_, i) =>
      ticks(run.attemptHistoryIndex(i).time())),
    firstSegments: segmentHistory(segments[0]),
  };
}

const segmentsOf = (times) => times.map((time, i) => time - (times[i - 1] ?? 0));

try {
  const runs = ["idle", "novice", "careful", "normal"].map((skill) => record(skill, "--skill", skill));
  const [fastest] = runs.filter((run) => run.won).sort((a, b) => a.times.at(-1) - b.times.at(-1));
  const { real, ...bots } = exported(...runs.map((run) => run.file));
  // A bot has no clock, so its run counts as played at full speed from its first tick.
  assert.deepEqual(real.map((seconds) => Math.round(seconds * 60) + 1), fastest.times);
  assert.deepEqual(bots, {
    history: runs.map((run) => (run.won ? run.times.at(-1) : null)),
    firstSegments: runs.map((run, i) => [i + 1, run.times[0]]).filter(([, time]) => time),
    category: "Greenholm (assisted)",
    attempts: 4,
    names: fastest.times.map((_, i) => `Wave ${i + 1}`),
    best: fastest.times,
    golds: fastest.times.map((_, i) =>
      Math.min(...runs.map((run) => segmentsOf(run.times)[i] ?? Infinity))),
  });

  const campaign = record("campaign", "--skill", "careful", "--campaign");
  const category = `<b>"Any%" & 'more' ]]> &amp; é`;
  const whole = exported(campaign.file, "--category", category);
  assert.equal(whole.category, category);
  assert.deepEqual(whole.best, campaign.times);
  assert.deepEqual(whole.golds, segmentsOf(campaign.times));
  assert.equal(whole.names.filter((name) => name.startsWith("{")).length, 5);

  const home = join(folder, "new player");
  mkdirSync(home);
  const blank = exported("--mode", "campaign", "--home", home);
  assert.deepEqual(blank.names, whole.names);
  assert.ok([...blank.best, ...blank.golds].every((time) => time === null));

  copyFileSync("tests/frozen/progress-1.ini", join(folder, "progress.ini"));
  const own = exported("--mode", "campaign", "--ruleset", "classic", "--home", folder);
  assert.deepEqual([own.category, own.attempts], ["Campaign", 12]);
  assert.deepEqual(own.best.slice(0, 3), [20000, 43210, null]);
  assert.deepEqual(own.golds.slice(0, 4), [19000, 22000, 500, null]);

  const paused = exported("--ruleset", "classic", "--home", "tests/frozen/release-1/player");
  assert.deepEqual(paused.history, [null, 6401]);
  assert.equal(paused.real.at(-1).toFixed(3), "110.048");
  console.log(`livesplit-core reads all ${whole.names.length} of a campaign's splits to the tick.`);
} finally {
  rmSync(folder, { recursive: true });
}
