// A phone may reach a home server over plain HTTP, where `crypto.randomUUID` is missing.
export { v4 as newId } from 'uuid';
