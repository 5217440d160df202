export const dateOf = (time?: string | null) => (time ? new Date(time) : undefined);
