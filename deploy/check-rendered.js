// Checks what `docker-compose config` or `kubectl kustomize` printed, read from standard input.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { parseAllDocuments } from 'yaml';

const SERVICES = ['account', 'analysis', 'billing', 'drill', 'gateway', 'ranking'];
const INNER_SERVICES = SERVICES.filter((name) => name !== 'gateway');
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
function checkAddresses(caddy, gateway, networks) {
  const joined = Object.keys(caddy.networks).map((name) => ({ ...networks[name], name }));
  const [outer, ...others] = joined.filter(({ internal }) => !internal);
  assert(outer.enable_ipv6 && others.length === 0, 'Caddy must publish its ports on one network, with IPv6');
  const shared = joined.filter(({ name }) => name in gateway.networks);
  const ranges = shared.flatMap(({ ipam }) => ipam.config.map(({ subnet }) => subnet));
  assert.deepEqual(ranges, [gateway.environment.TRUSTED_PROXIES], 'The gateway must trust just the range of Caddy');
}

function checkContainers(services, exposed) {
  const publishing = Object.keys(services).filter((name) => services[name].ports?.length);
  assert.deepEqual(publishing, [exposed], `Only ${exposed} may publish a port, not ${publishing}`);
  for (const [name, { healthcheck, restart, volumes = [] }] of Object.entries(services)) {
    assert(healthcheck && restart, `${name} needs a health check and a restart policy`);
    for (const { type, source } of volumes) assert(type !== 'bind' || existsSync(source), `${source} does not exist`);
  }
}

/** The volume that holds the folder which a setting names. */
function volumeOf({ environment, volumes = [] }, setting) {
  const volume = volumes.find(({ target }) => `${environment[setting]}/`.startsWith(`${target}/`));
  assert(volume?.type === 'volume', `${setting} must be on a volume`);
  return volume.source;
}

function oneServer([{ services, networks }]) {
  const { site, caddy, ...others } = services;
  assert.deepEqual([site.command, others], [['serve'], {}], 'One container must run the whole site');
  checkContainers(services, 'caddy');
  checkAddresses(caddy, site, networks);
  for (const setting of ['DATA_DIR', 'BACKUP_DIR']) volumeOf(site, setting);
  assert.deepEqual(site.networks.edge.aliases, ['gateway'], 'The Caddyfile looks for the name "gateway"');
  for (const setting of ['PUBLIC_URL', 'PUBLIC_GRPC_URL']) {
    assert.equal(site.environment[setting], caddy.environment.DOMAIN, `Caddy must serve ${setting}`);
  }
}

function compose([{ services, networks }], exposed) {
  if (services.caddy) checkAddresses(services.caddy, services.gateway, networks);
  if (services.kurrentdb) {
    assert.equal(services.kurrentdb.environment.KURRENTDB_TELEMETRY_OPTOUT, 'true', 'KurrentDB must send no telemetry');
  }
  checkContainers(services, exposed);
  const { ports = [], environment } = services.gateway;
  assert(
    ports.every(({ host_ip: host }) => host === '127.0.0.1'),
    'A port without TLS must be on loopback by default',
  );
  const isPublished = ports.some(
    ({ target, published }) => `${target}` === published && published === environment.GRPC_PORT,
  );
  assert(isPublished || environment.PUBLIC_GRPC_URL, 'The gRPC port must be published, or served by a proxy');
  const backups = new Set(INNER_SERVICES.map((name) => volumeOf(services[name], 'BACKUP_DIR')));
  assert.equal(backups.size, 1, 'The services must share their backups');
  for (const name of SERVICES) {
    assert.deepEqual(services[name].command, ['serve', '--only', name]);
    checkSecrets(name, Object.keys(services[name].environment));
  }
  for (const name of ['account', 'billing', 'analysis']) {
    assert.equal(services[name].environment.PUBLIC_URL, services.gateway.environment.PUBLIC_URL);
  }
}

function kubernetes(documents, component) {
  const find = (kind, name) => documents.find((found) => found.kind === kind && found.metadata.name === name).spec;
  assert(!documents.some(({ kind }) => kind === 'Secret'), 'No secret may have a default');
  const grpcPort = find('Service', 'gateway').ports.find(({ name }) => name === 'grpc')?.port;
  const settings = find('Deployment', 'gateway').template.spec.containers[0].env;
  assert.equal(`${grpcPort}`, settings.find(({ name }) => name === 'GRPC_PORT').value, 'The gRPC port needs a Service');
  for (const name of SERVICES) {
    const inner = name !== 'gateway';
    const { securityContext, containers, volumes } = find('Deployment', name).template.spec;
    const [{ args, env, livenessProbe, readinessProbe, resources, volumeMounts }] = containers;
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
    const folder = env.find((variable) => variable.name === 'BACKUP_DIR')?.value;
    assert.equal(Boolean(folder), inner && component === 'backups', `BACKUP_DIR is wrong for ${name}`);
    if (!folder) continue;
    const mount = volumeMounts.find(({ mountPath }) => mountPath === folder);
    const { claimName } = volumes.find((volume) => volume.name === mount.name).persistentVolumeClaim;
    assert.deepEqual(find('PersistentVolumeClaim', claimName).accessModes, ['ReadWriteMany']);
  }
}

const [kind, option] = process.argv.slice(2);
const documents = parseAllDocuments(await text(process.stdin)).map((document) => document.toJS());
({ compose, 'one-server': oneServer, kubernetes })[kind](documents, option);
