// The least that a request can cost in this stack: Fastify, one gRPC hop, one SELECT and one INSERT.
import { DrillServiceDefinition } from '@chessdrills/contracts/drill';
import fastify from 'fastify';
import { createChannel, createClient, createServer } from 'nice-grpc';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.argv[2] });
await pool.query('create table if not exists floor (id bigserial primary key, body jsonb not null)');

const definition = { ...DrillServiceDefinition, methods: { ping: DrillServiceDefinition.methods.ping } };
const server = createServer();
server.add(definition, {
  async ping() {
    const { rows } = await pool.query('select id from floor where id = $1', [1]);
    await pool.query('insert into floor (body) values ($1)', [{ rows }]);
    return {};
  },
});
const port = await server.listen('127.0.0.1:0');
const client = createClient(definition, createChannel(`127.0.0.1:${port}`, undefined, { 'grpc.enable_http_proxy': 0 }));

const app = fastify();
app.post('/api/v1/*', async () => ({ ...(await client.ping({})), id: 'floor', squares: ['e4', 'd5', 'c6'] }));
process.send?.(await app.listen({ host: '127.0.0.1', port: 0 }));
