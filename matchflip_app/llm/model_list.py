"""The default chain, read from the service's own list because model names go stale."""

import math
from typing import Any

__all__ = ["default_chain"]

FREE_ROUTER = "openrouter/free"
# Servers with a single model take any name.
ANY_MODEL = "default"
CHOSEN = 3
NOT_FOR_CHAT = (
    "embed", "rerank", "guard", "safety", "moderation",
    "whisper", "tts", "audio", "realtime", "transcribe",
    "image", "dall-e", "diffusion", "flux", "sora",
    # OpenAI lists these too, but does not serve them as chat completions.
    "babbage", "davinci", "turbo-instruct", "codex", "deep-research", "computer-use",
)  # fmt: skip


def default_chain(listed: list[dict[str, Any]], *, is_openrouter: bool) -> list[str]:
    """OpenRouter's free models, or any other server's cheapest."""
    chatty = [model for model in listed if _chats(model)]
    # OpenRouter may stand behind a gateway, whose address says nothing.
    if is_openrouter or any(_is_openrouter_s(model["id"]) for model in listed):
        free = [model for model in chatty if _price(model) == 0 and model["id"] != FREE_ROUTER]
        return [*(model["id"] for model in sorted(free, key=_drawbacks)[:CHOSEN]), FREE_ROUTER]
    return [model["id"] for model in sorted(chatty, key=_price)[:CHOSEN]] or [ANY_MODEL]


def _is_openrouter_s(name: str) -> bool:
    return name.startswith("openrouter/") or name.endswith(":free")


def _chats(model: dict[str, Any]) -> bool:
    """OpenRouter says what a model makes under `architecture`, and Groq beside its id."""
    architecture = model.get("architecture")
    makes = (architecture if isinstance(architecture, dict) else model).get("output_modalities")
    named = f"{model['id']} {model.get('type')}".lower()
    return makes in (None, ["text"]) and not any(kind in named for kind in NOT_FOR_CHAT)


def _price(model: dict[str, Any]) -> float:
    """Infinite where it is not stated, or varies."""
    try:
        listed = model["pricing"]
        prices = [float(listed["prompt"]), float(listed["completion"])]
        prices.append(float(listed.get("request", 0)))
    except (KeyError, TypeError, ValueError):
        return math.inf
    return sum(prices) if min(prices) >= 0 else math.inf


def _drawbacks(model: dict[str, Any]) -> tuple[bool, bool]:
    """A model that cannot be held to JSON is worst, and one that reasons first is slow."""
    takes = model.get("supported_parameters")
    takes = takes if isinstance(takes, list) else []
    return (
        "response_format" not in takes and "structured_outputs" not in takes,
        "reasoning" in takes,
    )
