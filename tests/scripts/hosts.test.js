// The choice between the server and the device. Both run the real rules; only the wire is made up.
import { afterEach, beforeEach, expect, jest, test } from "bun:test";
import { loadRules, withTables } from "../../assets/engine/engine.js";
import { sendable } from "../../assets/host/connection.js";
import { createHosts } from "../../assets/host/hosts.js";
import { PATIENCE_MS } from "../../assets/host/server.js";
import { foreseePairs } from "../../assets/pairs/foresee.js";
import { gatherFaces } from "../../assets/pairs/gather.js";

const rules = {
  classic: await loadRules("games.classic"),
  themed: await loadRules("games.themed"),
};
// A server has every table to hand.
await withTables(() => rules.themed("step", null, { type: "create", theme: "owls" }, 0, ""));
const FRESH = { needs: [], deals: true, view: { faces: {}, moves: 0, turnable: 2 } };
const CANCELLED = { needs: [], deals: false, view: { phase: "landing" } };
const THEMED = {
  dealing: ["create", "bring", "leave", "restart"],
  lasting: ["cancel"],
  carry: (view) => view.look && { type: "bring", code: view.look.code },
};

let page;

/** A server with one tab's round. It hears actions at once, and answers when it is told to. */
function serve(name, ...options) {
  const server = { saved: null, inbox: [], heard: [] };
  server.step = (action) => {
    const seed = `${server.heard.push(action.type)}`;
    const step = rules[name]("step", server.saved, action, Date.now(), seed, ...options);
    server.saved = step.saved;
    return step.view;
  };
  server.answer = (publish = (view) => view) => {
    while (server.inbox.length) {
      const action = server.inbox.shift();
      const answer = { heard: action.serial, wake: null, effects: [] };
      page.hosts.receive(publish(server.step(action), action), answer);
    }
  };
  return server;
}

function openPage(name, server, game = {}) {
  const hosts = createHosts({
    game: {
      name,
      rules: `games.${name}`,
      blank: rules[name]("step", null, null, 0, "").view,
      dealing: ["restart"],
      lasting: [],
      foresee: foreseePairs({ restart: FRESH, cancel: CANCELLED }),
      gather: gatherFaces,
      isUnderWay: (view) => view.timer.running,
      ...game,
    },
    emit: (action) => server.inbox.push(action),
    onEffects() {},
  });
  page = { hosts, act: hosts.act, shows: hosts.store.get, close: hosts.start() };
  server.answer();
}

async function outage() {
  sendable.set(false);
  jest.advanceTimersByTime(PATIENCE_MS);
  await settled();
}

async function settled() {
  while (page.shows().status === "opening") await loadRules("games.classic");
}

function comeBack(server) {
  sendable.set(true);
  server.answer();
}

beforeEach(() => {
  jest.useFakeTimers();
  sendable.set(true);
});
afterEach(() => page.close());

test("a card turns and a restart shows before the server answers", () => {
  const server = serve("classic");
  openPage("classic", server);
  page.act({ type: "turn", place: 2 });
  expect(page.shows().view.marks).toStartWith("ddtd");
  page.act({ type: "restart" });
  page.act({ type: "turn", place: 0 });
  server.answer();
  expect(page.shows().view).toMatchObject({ round: 2, marks: `u${"d".repeat(15)}` });
});

test("an action that is asked for twice before its answer is sent once", () => {
  const server = serve("classic");
  openPage("classic", server);
  page.act({ type: "hint" });
  page.act({ type: "hint" });
  server.answer();
  page.act({ type: "hint" });
  server.answer();
  expect(server.heard).toEqual(["open", "hint", "hint"]);
});

test("a face that the page never saw is asked for", () => {
  const server = serve("classic");
  openPage("classic", server);
  page.act({ type: "turn", place: 2 });
  server.answer((view, action) => (action.type === "open" ? view : { ...view, faces: {} }));
  expect(Object.keys(page.shows().view.faces)).toEqual(["2"]);
  expect(server.heard).toEqual(["open", "turn", "open"]);
});

test("a reload in an outage shows the round that waits, and a tap does not lose it", async () => {
  const server = serve("classic");
  openPage("classic", server);
  page.act({ type: "turn", place: 2 });
  server.answer();
  await outage();
  page.close();
  openPage("classic", server);
  await outage();
  page.act({ type: "turn", place: 3 });
  expect(page.shows()).toMatchObject({ status: "stranded", on_device: false });
  expect(page.shows().view.marks).toStartWith("ddud");
  comeBack(server);
  expect(page.shows().view.marks).toStartWith("ddud");
});

test("with no round under way, the device steps in unasked and steps out untouched", async () => {
  const server = serve("classic");
  openPage("classic", server);
  await outage();
  page.close();
  openPage("classic", server);
  await outage();
  expect(page.shows()).toMatchObject({ status: "live", on_device: true });
  comeBack(server);
  expect(page.shows().on_device).toBe(false);
});

test("a player who moved to the device can go back to the round that waited", async () => {
  const server = serve("classic");
  openPage("classic", server);
  page.act({ type: "turn", place: 2 });
  server.answer();
  await outage();
  page.hosts.playOnDevice();
  await settled();
  page.act({ type: "turn", place: 9 });
  comeBack(server);
  expect(page.shows()).toMatchObject({ on_device: true, left_behind: true });
  page.hosts.goBack();
  expect(page.shows().view.marks).toBe(`ddu${"d".repeat(13)}`);
});

test("a restart that is asked for as the server goes is dealt by the device", async () => {
  openPage("classic", serve("classic"));
  sendable.set(false);
  page.act({ type: "restart" });
  await outage();
  expect(page.shows()).toMatchObject({ status: "live", on_device: true });
});

test("a theme board goes to the device with a restart, and back with the next", async () => {
  const server = serve("themed");
  openPage("themed", server, THEMED);
  page.act({ type: "create", theme: "owls" });
  server.answer();
  const { code } = page.shows().view.look;
  await outage();
  page.act({ type: "restart" });
  await settled();
  expect(page.shows()).toMatchObject({ on_device: true, view: { look: { code } } });
  comeBack(server);
  page.act({ type: "restart" });
  server.answer();
  expect(page.shows()).toMatchObject({ on_device: false, view: { look: { code } } });
  // The server dealt this board itself, so its next round can still be ranked.
  expect(server.heard).not.toContain("bring");
});

test("a cancel that the server did not hear shows at once and is sent again", async () => {
  const server = serve("themed", true);
  openPage("themed", server, THEMED);
  page.act({ type: "create", theme: "owls" });
  server.answer();
  page.act({ type: "cancel" });
  server.inbox.length = 0;
  await outage();
  expect(page.shows().view.phase).toBe("landing");
  comeBack(server);
  expect(server.heard).toEqual(["open", "create", "open", "cancel"]);
});
