import { status } from '@grpc/grpc-js';
import { AllStreamPosition, Any, BatchAppendResp, Empty, nameOf, Status, WrongExpectedVersion } from './protocol';

/** As in KurrentDB 23.10 and 24.10. */
const MOST_BYTES = 1024 * 1024;

const proposedEvent = (message) => ({
  id: message.getId().getString(),
  type: message.getMetadataMap().get('type'),
  contentType: message.getMetadataMap().get('content-type'),
  data: message.getData_asU8(),
  metadata: message.getCustomMetadata_asU8(),
});

function expectedRevision(options) {
  if (options.hasNoStream()) return -1;
  return options.hasStreamPosition() ? Number(options.getStreamPosition()) : undefined;
}

function success({ revision, position }) {
  const place = new AllStreamPosition().setCommitPosition(`${position}`).setPreparePosition(`${position}`);
  return new BatchAppendResp.Success().setCurrentRevision(`${revision}`).setPosition(place);
}

function conflict(expected, current) {
  const wrong = new WrongExpectedVersion();
  if (expected < 0) wrong.setExpectedNoStream(new Empty());
  else wrong.setExpectedStreamPosition(`${expected}`);
  if (current) wrong.setCurrentStreamRevision(`${current.revision}`);
  else wrong.setCurrentNoStream(new Empty());
  const details = new Any();
  details.pack(wrong.serializeBinary(), 'event_store.client.WrongExpectedVersion');
  return new Status().setCode(status.ALREADY_EXISTS).setDetails(details);
}

/** Serves one long-lived stream of appends. Each is one or more messages that share a correlation id. */
export function batchAppend(call, { log, seen, faults }) {
  const open = new Map();
  call.on('end', () => call.end());
  call.on('data', (request) => {
    seen.appendMessages++;
    if (faults.silent) return void call.pause();
    const id = request.getCorrelationId().getString();
    const { options, events } = open.get(id) ?? { options: request.getOptions(), events: [] };
    events.push(...request.getProposedMessagesList().map(proposedEvent));
    open.set(id, { options, events });
    if (!request.getIsFinal()) return;
    open.delete(id);

    if (events.reduce((sum, { data, metadata }) => sum + data.length + metadata.length, 0) > MOST_BYTES) {
      return void call.emit('error', { code: status.INVALID_ARGUMENT, details: 'Maximum Append Size exceeded' });
    }

    const stream = nameOf(options.getStreamIdentifier());
    const expected = expectedRevision(options);
    const last = log.append(stream, expected, events);
    if (faults.loseReplies) return void call.emit('error', { code: status.UNAVAILABLE });
    const reply = new BatchAppendResp().setCorrelationId(request.getCorrelationId());
    reply.setStreamIdentifier(options.getStreamIdentifier());
    call.write(
      last ? reply.setSuccess(success(last)) : reply.setError(conflict(expected, log.streams.get(stream)?.at(-1))),
    );
  });
}
