import type { Problem } from '@chessdrills/contracts/http';
import { Refusal, type Logger, type StatusName } from '@chessdrills/runtime';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { STATUS_CODES } from 'node:http';
import { faultSentence, tooLarge } from './validation-messages';

export const PROBLEM_TYPE = 'application/problem+json';

const HTTP_STATUS: Partial<Record<StatusName, number>> = {
  INVALID_ARGUMENT: 400,
  UNAUTHENTICATED: 401,
  PERMISSION_DENIED: 403,
  NOT_FOUND: 404,
  ALREADY_EXISTS: 409,
  FAILED_PRECONDITION: 409,
  ABORTED: 409,
  RESOURCE_EXHAUSTED: 429,
  UNAVAILABLE: 503,
};

function problem(status: number, reason: string, detail: string): Problem {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail, reason };
}

function problemFor(error: FastifyError | Refusal, request: FastifyRequest): Problem {
  if (error instanceof Refusal) return problem(HTTP_STATUS[error.status] ?? 500, error.reason, error.message);
  const { statusCode = 500, message } = error;
  if (hasZodFastifySchemaValidationErrors(error)) {
    const faults = error.validation
      .slice(0, 5)
      .map((fault) => faultSentence(fault.instancePath.slice(1).replaceAll('/', '.'), fault.message));
    return problem(400, 'INVALID_REQUEST', faults.join(' '));
  }
  if (statusCode === 413) return problem(413, 'INVALID_REQUEST', tooLarge(request.routeOptions.bodyLimit));
  if (statusCode < 500) return problem(statusCode, 'INVALID_REQUEST', message);
  return problem(500, 'INTERNAL', 'Something went wrong on our side.');
}

export function problemHandler(logger: Logger) {
  return (err: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void => {
    const body = problemFor(err, request);
    const route = request.routeOptions.url;
    if (body.status === 500) logger.error({ err, route, requestId: request.id }, 'Request failed');
    const retrySeconds = body.status === 503 ? 1 : err instanceof Refusal && err.retrySeconds;
    if (retrySeconds) void reply.header('retry-after', retrySeconds);
    void reply.status(body.status).type(PROBLEM_TYPE).send(JSON.stringify(body));
  };
}
