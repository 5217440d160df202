import { spawn } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import { createInterface } from 'node:readline';
import type { Launch } from './session';

/** Runs a UCI program. With a `nice` value above 0, it gives way to other work. */
export function childProcess(program: string, nice = 0, args: string[] = []): Launch {
  return (onLine, onExit) => {
    // The server's environment holds secrets that no engine needs.
    const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'ignore'], env: { PATH: process.env['PATH'] } });
    child.on('error', ({ message }) => onExit(message));
    child.on('exit', (code, signal) => onExit(`it exited with ${signal ?? code}`));
    child.stdin.on('error', ({ message }) => onExit(message));
    createInterface({ input: child.stdout }).on('line', onLine);
    // At once, as the threads that it starts inherit this. Only root may go below its own value.
    if (child.pid && nice > getPriority()) setPriority(child.pid, nice);
    return { send: (command) => child.stdin.write(`${command}\n`), end: () => child.kill('SIGKILL') };
  };
}

/** Runs Stockfish's WebAssembly build, whose script finds the `.wasm` file beside it. */
export function stockfishProcess(script: string, nice = 0): Launch {
  return childProcess(process.execPath, nice, [script]);
}
