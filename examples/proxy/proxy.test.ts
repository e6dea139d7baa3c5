import { once } from "node:events";
import { encode, fold, toSse } from "deltafold";
import { reply, serve } from "deltafold/testkit";
import { expect, onTestFinished, test } from "vitest";
import { createProxy } from "./proxy.js";

test("the proxy hands on every kind of reply, and reports each", async () => {
  const message = reply("Hello");
  const upstream = await serve([
    message,
    message,
    { chunks: ["<html>"] },
    { error: { type: "overloaded_error" } },
    { message, after: 3, drop: true, delay: 5 },
  ]);
  const statuses = [];
  const proxy = createProxy(upstream.url, ({ status }) => statuses.push(status)).listen(
    0,
    "127.0.0.1",
  );
  await once(proxy, "listening");
  onTestFinished(async () => {
    proxy.close().closeAllConnections();
    await upstream.close();
  });
  const post = (stream) =>
    fetch(`http://127.0.0.1:${proxy.address().port}/v1/messages`, {
      method: "POST",
      body: JSON.stringify({ stream }),
    });

  expect(new Uint8Array(await (await post(true)).arrayBuffer())).toEqual(toSse(encode(message)));
  expect(await (await post(false)).json()).toEqual(message);
  expect(await (await post(true)).text()).toBe("<html>");
  expect((await fold(await post(true))).httpStatus).toBe(529);
  expect((await fold(await post(true))).status).toBe("truncated");
  expect(statuses).toEqual(["complete", "complete", "invalid", "failed", "truncated"]);
});
