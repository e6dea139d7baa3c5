/** The cassette formats. They differ mostly in key names, so a new one is a new entry here. */

/** Dotted paths, of which the first that leads to a value counts. */
type Places = string[];

export interface Side {
  headers: Places;
  cookies?: Places;
  /** A body is a string, bytes, or JSON that the recorder has parsed. */
  body: Places;
  /** Where a body stands if it is in base64. */
  base64?: Places;
  /** A field that, by being true or `base64`, says that `body` is in base64. */
  base64Flag?: Places;
}

export interface Dialect {
  format: string;
  /** The list of interactions. Without one, the document is itself one interaction. */
  list?: string;
  /** A path that each interaction has. */
  sign: string;
  url: Places;
  method: Places;
  status: Places;
  request: Side;
  response: Side;
}

const vcrSide = (side: string): Side => ({
  headers: [`${side}.headers`],
  body: [`${side}.parsed_body`, `${side}.body.string`, `${side}.content`, `${side}.body`],
  base64: [`${side}.body.base64_string`],
  base64Flag: [`${side}.body.raw_gzip`],
});

const vcr = {
  sign: "request",
  url: ["request.uri", "request.url"],
  method: ["request.method"],
  status: [
    "response.status.code",
    "response.status.status_code",
    "response.status_code",
    "response.code",
    "response.status",
  ],
  request: vcrSide("request"),
  response: vcrSide("response"),
};

const httpmockSide = (side: string): Side => ({
  headers: [`${side}.header`],
  body: [`${side}.json_body`, `${side}.body`],
  base64: [`${side}.body_base64`],
});

export const dialects: Dialect[] = [
  {
    format: "har",
    list: "log.entries",
    sign: "request",
    url: ["request.url"],
    method: ["request.method"],
    status: ["response.status"],
    request: {
      headers: ["request.headers"],
      cookies: ["request.cookies"],
      body: ["request.postData.text"],
      base64Flag: ["request.postData.encoding"],
    },
    response: {
      headers: ["response.headers"],
      cookies: ["response.cookies"],
      body: ["response.content.text"],
      base64Flag: ["response.content.encoding"],
    },
  },
  // Python and Go; then Ruby and R; then Datadog, with a file for each interaction.
  { format: "vcr", list: "interactions", ...vcr },
  { format: "vcr", list: "http_interactions", ...vcr },
  { format: "vcr", ...vcr, sign: "request.method" },
  {
    format: "httpmock",
    sign: "when.method",
    url: ["when.path"],
    method: ["when.method"],
    status: ["then.status"],
    request: httpmockSide("when"),
    response: httpmockSide("then"),
  },
  {
    format: "nock",
    sign: "scope",
    url: ["path"],
    method: ["method"],
    status: ["status"],
    request: { headers: ["reqheaders"], body: ["body"] },
    response: { headers: ["rawHeaders", "headers"], body: ["response"] },
  },
  {
    // A request, a status and a body side by side, as people log failures.
    format: "logged-call",
    sign: "request.messages",
    url: ["url"],
    method: [],
    status: ["status"],
    request: { headers: [], body: ["request"] },
    response: { headers: ["headers"], body: ["body", "response"] },
  },
];
