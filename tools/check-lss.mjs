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
  assert.equal(time.realTime(), null);
  const seconds = time.gameTime()?.totalSeconds();
  if (seconds === undefined) return null;
  assert.ok(Math.abs(seconds - Math.round(seconds * 60) / 60) < 1e-6, `${seconds} s is no tick`);
  return Math.round(seconds * 60);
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
  };
}

const segmentsOf = (times) => times.map((time, i) => time - (times[i - 1] ?? 0));

try {
  const runs = ["idle", "novice", "careful", "normal"].map((skill) => record(skill, "--skill", skill));
  const [fastest] = runs.filter((run) => run.won).sort((a, b) => a.times.at(-1) - b.times.at(-1));
  assert.deepEqual(exported(...runs.map((run) => run.file)), {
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
  const own = exported("--mode", "campaign", "--home", folder);
  assert.deepEqual([own.category, own.attempts], ["Campaign", 12]);
  assert.deepEqual(own.best.slice(0, 3), [20000, 43210, null]);
  assert.deepEqual(own.golds.slice(0, 4), [19000, 22000, 500, null]);
  console.log(`livesplit-core reads all ${whole.names.length} of a campaign's splits to the tick.`);
} finally {
  rmSync(folder, { recursive: true });
}
