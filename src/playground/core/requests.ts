/** One file of a multipart request, `files[n]`. Without a `key`, n is its position. */
export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  readonly key?: string;
  readonly contentType?: string;
}

export interface ApiRequest {
  readonly method: string;
  /** With or without the `/api/v10` prefix. */
  readonly path: string;
  readonly query?: Readonly<Record<string, string>>;
  /** Names in lower case. */
  readonly headers?: Readonly<Record<string, string | string[] | undefined>>;
  /** Parsed JSON; of a multipart request, its `payload_json`. */
  readonly body?: unknown;
  readonly files?: readonly Upload[];
}

export interface ApiResponse {
  /** `DROPPED` when the connection broke instead. */
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: unknown;
}

/** A gateway event, before any session has numbered it. */
export interface Dispatch {
  readonly t: string;
  readonly d: object;
  /** Unset: it goes to shard 0. */
  readonly guildId?: string;
  /** An interaction goes to one session of its shard unless this is set. */
  readonly everySession?: boolean;
}

export const DROPPED = 0;
export const NO_CONTENT: ApiResponse = { status: 204, headers: {}, body: undefined };

export function ok(body: unknown, status = 200): ApiResponse {
  return { status, headers: {}, body };
}
