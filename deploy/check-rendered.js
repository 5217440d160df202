// Checks what `docker-compose config` or `kubectl kustomize` printed, read from standard input.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { parseAllDocuments } from 'yaml';

const SERVICES = ['account', 'analysis', 'billing', 'drill', 'gateway', 'ranking'];
const OWN_SECRETS = {
  STRIPE_SECRET_KEY: 'billing',
  STRIPE_WEBHOOK_SECRET: 'billing',
  SMTP_URL: 'account',
  LICHESS_TOKEN: 'analysis',
};

function checkSecrets(service, variables) {
  for (const [secret, owner] of Object.entries(OWN_SECRETS)) {
    assert.equal(variables.includes(secret), service === owner, `${secret} goes to ${owner} alone`);
  }
}

/** Limits go by the visitor's address, so it must reach Caddy, and the gateway must believe only Caddy. */
function checkAddresses({ caddy, gateway }, networks) {
  const joined = Object.keys(caddy.networks).map((name) => ({ ...networks[name], name }));
  const [outer, ...others] = joined.filter(({ internal }) => !internal);
  assert(outer.enable_ipv6 && others.length === 0, 'Caddy must publish its ports on one network, with IPv6');
  const shared = joined.filter(({ name }) => name in gateway.networks);
  const ranges = shared.flatMap(({ ipam }) => ipam.config.map(({ subnet }) => subnet));
  assert.deepEqual(ranges, [gateway.environment.TRUSTED_PROXIES], 'The gateway must trust just the range of Caddy');
}

function compose([{ services, networks }], exposed) {
  if (services.caddy) checkAddresses(services, networks);
  if (services.kurrentdb) {
    assert.equal(services.kurrentdb.environment.KURRENTDB_TELEMETRY_OPTOUT, 'true', 'KurrentDB must send no telemetry');
  }
  const publishing = Object.keys(services).filter((name) => services[name].ports?.length);
  assert.deepEqual(publishing, [exposed], `Only ${exposed} may publish a port, not ${publishing}`);
  const { ports = [], environment } = services.gateway;
  assert(
    ports.every(({ host_ip: host }) => host === '127.0.0.1'),
    'A port without TLS must be on loopback by default',
  );
  const isPublished = ports.some(
    ({ target, published }) => `${target}` === published && published === environment.GRPC_PORT,
  );
  assert(isPublished || environment.PUBLIC_GRPC_URL, 'The gRPC port must be published, or served by a proxy');
  for (const [name, { healthcheck, restart, volumes = [] }] of Object.entries(services)) {
    assert(healthcheck && restart, `${name} needs a health check and a restart policy`);
    for (const { type, source } of volumes) assert(type !== 'bind' || existsSync(source), `${source} does not exist`);
  }
  for (const name of SERVICES) {
    assert.deepEqual(services[name].command, ['serve', '--only', name]);
    checkSecrets(name, Object.keys(services[name].environment));
  }
  for (const name of ['account', 'billing', 'analysis']) {
    assert.equal(services[name].environment.PUBLIC_URL, services.gateway.environment.PUBLIC_URL);
  }
}

function kubernetes(documents) {
  const find = (kind, name) => documents.find((found) => found.kind === kind && found.metadata.name === name).spec;
  assert(!documents.some(({ kind }) => kind === 'Secret'), 'No secret may have a default');
  const grpcPort = find('Service', 'gateway').ports.find(({ name }) => name === 'grpc')?.port;
  const settings = find('Deployment', 'gateway').template.spec.containers[0].env;
  assert.equal(`${grpcPort}`, settings.find(({ name }) => name === 'GRPC_PORT').value, 'The gRPC port needs a Service');
  for (const name of SERVICES) {
    const inner = name !== 'gateway';
    const { securityContext, containers } = find('Deployment', name).template.spec;
    const [{ args, env, livenessProbe, readinessProbe, resources }] = containers;
    assert.deepEqual(args, ['serve', '--only', name]);
    assert(securityContext?.runAsNonRoot, `${name} must not run as root`);
    assert(livenessProbe && readinessProbe && resources?.limits, `${name} needs probes and limits`);
    checkSecrets(
      name,
      env.map((variable) => variable.name),
    );
    const hasDatabase = env.some((variable) => variable.name === 'DATABASE_URL');
    assert.equal(hasDatabase, inner, `${name} ${inner ? 'needs' : 'must not have'} DATABASE_URL`);
    if (inner) assert.equal(find('Service', name).clusterIP, 'None', `The Service of ${name} must be headless`);
  }
}

const [kind, exposed] = process.argv.slice(2);
const documents = parseAllDocuments(await text(process.stdin)).map((document) => document.toJS());
({ compose, kubernetes })[kind](documents, exposed);
