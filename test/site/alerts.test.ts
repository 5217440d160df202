// deploy/check tests what the rules mean. This holds them to what a running site exports.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { finishedReport, gameOn, sendGames } from '../support/own-games';
import { Player } from '../support/player';
import { packagePath } from '../support/product';
import { freePort } from '../support/servers/ports.js';
import { useSite } from '../support/site';

const port = await freePort();
const site = useSite({ METRICS_PORT: String(port) });

const { groups } = parse(readFileSync(packagePath('deploy/prometheus/alerts.yml'), 'utf8'));
const expressions = groups.flatMap(({ rules }) => rules).map(({ expr }) => expr);
/** Of each metric in the rules, its name and the labels that it must equal. Prometheus itself adds `job`. */
const selectors = [...expressions.join('\n').matchAll(/\b((?:chessdrills|process|nodejs)_\w+)(\{.*?\})?/g)].map(
  ([, name, labels]) => [name, labels?.match(/\b(?!job=)\w+=".*?"/g) ?? []],
);

test('every metric and label value in the alert rules is one that the site exports', async () => {
  const player = await new Player(site).signUp();
  await player.play();
  await sendGames(player, gameOn(1), { player: 'Ben' });
  await finishedReport(player);
  const lines = (await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).split('\n');

  const isSample = (line, name, labels) => line.split(/[ {]/)[0] === name && labels.every((one) => line.includes(one));
  // A metric may have no sample here, as the consumers' lag has none without Kafka.
  const isDeclared = (line, name, labels) => labels.length === 0 && line.startsWith(`# TYPE ${name} `);
  const missing = selectors.filter((one) => !lines.some((line) => isSample(line, ...one) || isDeclared(line, ...one)));
  expect(missing).toEqual([]);
  expect(selectors.length).toBeGreaterThan(10);
});
