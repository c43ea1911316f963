import { createElement } from "react";
import { useNavigate } from "react-router";

// The router keeps the tab's socket, and so the token that its round is stored under.
export function ChallengeButton({ game, round, ...props }) {
  const navigate = useNavigate();
  function onClick() {
    const nickname = document.querySelector("[name=nickname]")?.value.trim().slice(0, 200) ?? "";
    navigate(`/challenge?${new URLSearchParams({ game, round, nickname })}`);
  }
  return createElement("button", { ...props, type: "button", onClick });
}

/** The round that the button named, with any fields that have been filled in since. */
export const namedRound = (fields) => ({
  ...Object.fromEntries(new URLSearchParams(location.search)),
  ...fields,
});
