import { afterEach, beforeEach, expect, jest, test } from "bun:test";
import { act, cleanup, fireEvent, render } from "@testing-library/react";
import { createElement } from "react";
import { RequestForm, useRequests } from "../../assets/host/requests.js";

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  cleanup();
  jest.useRealTimers();
});

function open(ready = true) {
  const sent = [];
  const Status = () => createElement("output", null, useRequests().rename);
  const form = (heard) =>
    createElement(
      RequestForm,
      { name: "rename", ready, heard, onSend: (fields, serial) => sent.push({ fields, serial }) },
      createElement("input", { name: "nickname", defaultValue: "Ada" }),
      createElement(Status),
    );
  const { container, rerender } = render(form(0));
  return {
    sent,
    submit: () => fireEvent.submit(container.querySelector("form")),
    hear: (serial) => rerender(form(serial)),
    status: () => container.querySelector("output").textContent,
  };
}

const wait = (ms) => act(() => jest.advanceTimersByTime(ms));

test("a request shows at once, and is unsent 3 s after the first unanswered press", () => {
  const form = open();
  form.submit();
  expect([form.status(), form.sent[0].fields]).toEqual(["sending", { nickname: "Ada" }]);
  wait(2900);
  form.submit();
  expect(form.status()).toBe("sending");
  wait(100);
  expect(form.status()).toBe("unsent");
});

test("a request that the server has heard is never called unsent, even if it was late", () => {
  const form = open();
  form.submit();
  form.hear(form.sent[0].serial);
  wait(5000);
  expect(form.status()).toBe("");
  form.submit();
  wait(5000);
  form.hear(form.sent[1].serial);
  expect(form.status()).toBe("");
});

test("with no connection, a request is unsent at once", () => {
  const form = open(false);
  form.submit();
  expect([form.status(), form.sent]).toEqual(["unsent", []]);
});
