interface Part {
  readonly key: string;
  readonly filename?: string;
  readonly data: Buffer;
}

/**
 * Splits a multipart/form-data body; undefined if it is malformed. `Response.formData()` does this
 * too, but byte by byte, which would make the stand-in the bottleneck of a load test.
 */
export function parseMultipart(body: Buffer, contentType: string): Part[] | undefined {
  const boundary = /boundary="?([^";]+)/.exec(contentType)?.[1];
  if (!boundary || body.indexOf(`--${boundary}`) !== 0) return undefined;
  const delimiter = `\r\n--${boundary}`;
  const parts: Part[] = [];
  let at = boundary.length + 2;
  while (body.toString('latin1', at, at + 2) !== '--') {
    const headEnd = body.indexOf('\r\n\r\n', at);
    const end = body.indexOf(delimiter, headEnd);
    if (headEnd < 0 || end < 0) return undefined;
    const head = body.toString('utf8', at, headEnd);
    const key = /\bname="([^"]*)"/.exec(head)?.[1];
    if (key === undefined) return undefined;
    const filename = /\bfilename="([^"]*)"/.exec(head)?.[1];
    parts.push({ key, filename, data: body.subarray(headEnd + 4, end) });
    at = end + delimiter.length;
  }
  return parts;
}
