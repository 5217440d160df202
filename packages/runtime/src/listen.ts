import { once } from 'node:events';
import { createServer, isIPv6 } from 'node:net';

export function hostAndPort(host: string, port: number): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Opens a port, or fails with one line that names the setting to change. */
export async function listenOn<T>(host: string, port: number, setting: string, listen: () => Promise<T>): Promise<T> {
  try {
    return await listen();
  } catch (cause) {
    const { message } = cause as Error;
    const inUse = `the port is in use. Stop what uses it, or choose another with ${setting}.`;
    const why = message.includes('EADDRINUSE') ? inUse : message;
    throw new Error(`Cannot listen on ${hostAndPort(host, port)}: ${why}`, { cause });
  }
}

/** Fails now as listening would later. A first start is slow, and opens its ports last. */
export async function checkPort(host: string, port: number, setting: string): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await listenOn(host, port, setting, () => once(probe.listen(port, host), 'listening'));
  await once(probe.close(), 'close');
}

/** Where this machine reaches a port that is bound to the host. */
export function reachableHost(host: string): string {
  return host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
}
