import { describe, expect, test } from "vitest";
import { checked } from "../../../test/support/captures.js";
import { calls, end, says, sse, start } from "../../../test/support/streams.js";
import { Secrets } from "./secrets.js";

// Keys are put together here, so that no scanner finds one in the repository.
const K = ["Zq7xW2vK", "9mB4nL8p", "R1tY6uE3"].join("");
const PEM = ["-----BEGIN RSA PRIVATE", "KEY-----\n"].join(" ");
const stars = (text) => "*".repeat(text.length);
const masked = (text) => new Secrets().maskText(text);

describe("a credential is masked, and what is around it is not", () => {
  const places = [
    'DB_PASSWORD="§"',
    "export DB_PASS=§ && run",
    "db:\n    password: §\n    port: 5432",
    "password = '§'",
    "credentials:\n  user: ann\n  pass: §\n",
    'const password: string = "§";',
    '{"credentials":{"user":"ann","pass":"§"}}',
    '{"clientSecret": "§',
    'env["API_KEY"] = "§"',
    '{"name":"DB_PASSWORD","value":"§"}',
    "- name: DB_PASSWORD\n  value: §\n",
    "<password>§</password>",
    "login --password § --quiet",
    "curl -s -u ann:§ localhost",
    "postgres://ann:§@localhost/db",
    "Server=db;Password=§;Port=1",
  ];
  const placesOfJumbles = [
    "My password is §.",
    "**Password:** §",
    "Password:\t§",
    "curl -H 'x-api-key: §' localhost",
    "Authorization: Bearer §",
    "GITHUB_TOKEN=§",
    "STRIPE_KEY=§",
    "https://localhost/?key=§&page=2",
    `${PEM}§\n-----END RSA`,
  ];
  const prefixes = ["ghp", "github_pat", "sk_live", "npm", "hf"].map((each) => `${each}_`);

  test.each([
    ...places.flatMap((place) => [K, "swordfish"].map((secret) => [place, secret])),
    ...placesOfJumbles.map((place) => [place, K]),
    ...[...prefixes, "glpat-", "xoxb-", "sk-ant-", "AIza"].map((each) => ["use\n§ now", each + K]),
    ["  password: §", "Tr0ub(ador&3"],
    ["send Basic § now", btoa("ann:swordfish")],
    ['DB_PASSWORD="§"', "correct horse battery"],
  ])("%j, case %#", (place, secret) => {
    const [text, expected] = [secret, stars(secret)].map((each) => place.replace("§", each));
    expect(masked(text)).toBe(expected);
    expect(masked(JSON.stringify(text))).toBe(JSON.stringify(expected));
    expect(masked(JSON.stringify(JSON.stringify(text)))).not.toContain(secret);
  });

  test("in a value", () => {
    const input = {
      credentials: { user: "ann", pass: "swordfish" },
      password: 1234,
      pass: "first",
    };
    expect(new Secrets().mask(input, false)).toEqual({
      credentials: { user: "ann", pass: "********" },
      password: "********",
      pass: "first",
    });
  });
});

test.each([
  "Basic arithmetic",
  "Basic JavaScript and Basic Authentication",
  "Bearer of bad news",
  "Bearer instruments",
  "max_tokens: 100",
  '{"max_tokens":100,"token":"hello","token_type":"access","key":"user_12345"}',
  "The secret: always preheat the oven.",
  "Your password is required.",
  "cookie: chocolate",
  "password: string",
  "  password: config.dbPassword,",
  "Use the --password option.",
  "password = os.environ['DB_PASSWORD']",
  "connect(password=password, token=get_token())",
  'API_KEY="$API_KEY"',
  "password_file: /run/db1.txt",
  "sk-learn-compatible-estimators and npm_config_registry_url",
  '{"password":{"type":"string","description":"What to log in with"}}',
])("%j is left alone", (text) => {
  expect(masked(text)).toBe(text);
});

describe.each([3, 4, 7, 12])("in deltas of %d characters", (size) => {
  const pieces = (text) => text.match(new RegExp(`[^]{1,${size}}`, "g"));
  test.each([
    ["text", says(0, ...pieces(`Put password: ${K} there`))],
    ["a call", calls(0, ...pieces(`{"credentials":{"pass":"${K}"}}`))],
    ["a cut call", calls(0, ...pieces(`{"command":"DB_PASSWORD=\\"${K}`))],
    ["a private key", says(0, ...pieces(PEM + K))],
  ])("no excerpt of %s shows three characters of a key", async (_what, events) => {
    let maskedExcerpts = 0;
    for (const faulty of events.slice(1, -1)) {
      // With the delta first, the excerpt has room for all of it.
      const frame = `event: ping\ndata: ${JSON.stringify({ delta: faulty.delta, ...faulty })}\n\n`;
      const frames = events.map((event) => (event === faulty ? frame : event));
      const { diagnostics } = await checked(sse(start(), frames, end()));
      maskedExcerpts += diagnostics.filter((each) => each.masked && each.excerpt).length;
      for (let at = 0; at + 3 <= K.length; at++)
        expect(JSON.stringify(diagnostics)).not.toContain(K.slice(at, at + 3));
    }
    expect(maskedExcerpts).toBeGreaterThan(1);
  });
});

test("a credential is still learned after very many others", () => {
  const secrets = new Secrets();
  secrets.learnHeaders([["x-api-key", "first-of-all"]]);
  for (let count = 0; count < 300; count++) {
    const password = Array.from({ length: 300 }, (_, each) => count * 300 + each).join("");
    secrets.learnFrom({ password });
  }
  secrets.learnFrom({ password: K });
  expect(secrets.maskText(`first-of-all, ${K}`)).toBe(`************, ${stars(K)}`);
});
