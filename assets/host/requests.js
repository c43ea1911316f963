// Requests to the server outside a game's host. Reflex alone would drop one without a sign.
import { createElement, useEffect } from "react";
import { createStore } from "../store.js";
import { reconnect } from "./connection.js";
import { PATIENCE_MS } from "./server.js";

/** "sending" or "unsent", by the name of a form. */
const statuses = createStore({});
export const useRequests = statuses.use;

// The request that each name last made.
const requests = new Map();
// A reloaded page finds its last life's serial in the State, and must not take it for its own.
let lastSerial = Math.floor(Math.random() * 1e6);

const setStatus = (name, status) => statuses.set({ ...statuses.get(), [name]: status });

function send(name, emit) {
  const giveUp = () => {
    setStatus(name, "unsent");
    reconnect();
  };
  const serial = ++lastSerial;
  // The first of several unanswered presses keeps its deadline.
  const isWaiting = statuses.get()[name] === "sending";
  const timer = isWaiting ? requests.get(name).timer : setTimeout(giveUp, PATIENCE_MS);
  requests.set(name, { serial, timer });
  setStatus(name, "sending");
  emit(serial);
}

function forget(name) {
  clearTimeout(requests.get(name)?.timer);
  requests.delete(name);
  setStatus(name, "");
}

export function RequestForm({ name, ready, heard, onSend, ...props }) {
  useEffect(() => {
    if (requests.get(name)?.serial <= heard && heard <= lastSerial) forget(name);
  }, [name, heard]);
  useEffect(() => () => forget(name), [name]);

  function onSubmit(event) {
    event.preventDefault();
    const { submitter } = event.nativeEvent;
    if (submitter?.getAttribute("aria-disabled") === "true") return;
    const fields = Object.fromEntries(new FormData(event.currentTarget, submitter));
    if (ready) send(name, (serial) => onSend(fields, serial));
    else setStatus(name, "unsent");
  }
  return createElement("form", { ...props, onSubmit });
}
