"""The default chain, read from the service's own list because model names go stale."""

from typing import Any

FREE_ROUTER = "openrouter/free"
# Servers with a single model take any name.
ANY_MODEL = "default"
CHOSEN = 3
NOT_FOR_CHAT = ("embed", "guard", "safety", "whisper", "tts", "rerank")


def default_chain(listed: list[dict[str, Any]], *, is_openrouter: bool) -> list[str]:
    """Where models have prices, only free ones are ever chosen unasked."""
    chatty = [model for model in listed if _chats(model)]
    if not is_openrouter and not any("pricing" in model for model in listed):
        return [model["id"] for model in chatty[:CHOSEN]] or [ANY_MODEL]
    free = [model for model in chatty if _is_free(model) and model["id"] != FREE_ROUTER]
    return [*(model["id"] for model in sorted(free, key=_drawbacks)[:CHOSEN]), FREE_ROUTER]


def _chats(model: dict[str, Any]) -> bool:
    architecture = model.get("architecture")
    makes = architecture.get("output_modalities") if isinstance(architecture, dict) else None
    return makes in (None, ["text"]) and not any(kind in model["id"] for kind in NOT_FOR_CHAT)


def _is_free(model: dict[str, Any]) -> bool:
    prices = model.get("pricing")
    try:
        return isinstance(prices, dict) and not any(
            float(price)
            for price in (prices["prompt"], prices["completion"], prices.get("request", 0))
        )
    except (KeyError, TypeError, ValueError):
        return False


def _drawbacks(model: dict[str, Any]) -> tuple[bool, bool]:
    """A model that cannot be held to JSON is worst, and one that reasons first is slow."""
    takes = model.get("supported_parameters")
    takes = takes if isinstance(takes, list) else []
    return (
        "response_format" not in takes and "structured_outputs" not in takes,
        "reasoning" in takes,
    )
