// Starts the replaceguard binary for this platform.
"use strict";

const { spawn } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const zlib = require("zlib");

const bundles = require("./bundles.json");

const windows = process.platform === "win32";
const platform = `${windows ? "windows" : process.platform}/${process.arch === "x64" ? "amd64" : process.arch}`;
const forwarded = ["SIGINT", "SIGTERM", "SIGHUP"];

// Pulumi's script for Node packs does not pass on the engine's address. The binary acts as a pack only when it is given
// an address, but never connects to it, so a placeholder will do.
const engineAddress = "127.0.0.1:0";

function fail(error) {
  console.error(`replaceguard: ${error.message}`);
  process.exit(2);
}

function runnable(binary) {
  return fs.existsSync(binary) && (windows || (fs.statSync(binary).mode & 0o100) !== 0);
}

// Writes a temporary file and then renames it, so that a concurrent run never starts a half-written binary.
function unpack(bundle, binary) {
  fs.mkdirSync(path.dirname(binary), { recursive: true, mode: 0o700 });
  const scratch = fs.mkdtempSync(path.join(path.dirname(binary), "partial-"));
  try {
    const partial = path.join(scratch, path.basename(binary));
    fs.writeFileSync(partial, zlib.gunzipSync(fs.readFileSync(path.join(__dirname, bundle.path))), { mode: 0o700 });
    fs.renameSync(partial, binary);
  } catch (error) {
    // Windows refuses to replace a binary that a concurrent run has just unpacked and started.
    if (!runnable(binary)) throw new Error(`unpacking the binary: ${error.message}`);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

// The binary goes under Pulumi's home. Pulumi installs its plugins there, so the folder is writable and programs may run from it.
function locate() {
  const bundle = bundles[platform];
  if (!bundle) throw new Error(`this pack has no binary for ${platform}`);
  const home = process.env.PULUMI_HOME || path.join(os.homedir(), ".pulumi");
  const binary = path.resolve(home, "replaceguard", bundle.sha256, windows ? "replaceguard.exe" : "replaceguard");
  if (!runnable(binary)) unpack(bundle, binary);
  return binary;
}

// Pulumi ends a pack with SIGKILL, which the launcher cannot pass on. Its death closes this pipe, which tells the binary to exit.
function serve(binary) {
  return spawn(binary, [engineAddress], {
    stdio: ["pipe", "inherit", "inherit"],
    env: { ...process.env, REPLACEGUARD_EXIT_ON_EOF: "1" },
  });
}

function run(binary) {
  // The handlers are set before the binary starts, so that a signal cannot end the launcher and leave the binary running.
  for (const signal of forwarded) process.on(signal, () => child.kill(signal));
  // When Pulumi's script loads this file, the arguments are that script's and not for the binary.
  const args = require.main === module ? process.argv.slice(2) : [];
  const child = args.length > 0 ? spawn(binary, args, { stdio: "inherit" }) : serve(binary);
  child.on("error", fail);
  child.on("exit", (code, signal) => process.exit(signal ? 128 + os.constants.signals[signal] : code));
}

try {
  run(locate());
} catch (error) {
  fail(error);
}
