import type { FastifyInstance } from 'fastify';
import ipaddr from 'ipaddr.js';

/** One IPv6 subscriber is given a whole /64, and can use any address in it. */
export function subscriberOf(ip: string): string {
  // A trusted proxy's header may hold anything.
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

/** Only limits use a visitor's address. So `request.ip` itself is replaced, and no route can count by the wrong one. */
export function countBySubscriber(app: FastifyInstance): void {
  app.addHook('onRequest', (request, _reply, done) => {
    Object.defineProperty(request, 'ip', { value: subscriberOf(request.ip) });
    done();
  });
}
