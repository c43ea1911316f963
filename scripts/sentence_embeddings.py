"""all-MiniLM-L6-v2 on ONNX Runtime, with every vector kept on disk for the next run."""
# pyright: reportMissingImports=false

import pickle
from functools import cache

import numpy as np
from emojibase import ROOT
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
KEPT = ROOT / ".cache" / "embeddings.pickle"
BATCH = 256


@cache
def tokenizer() -> Tokenizer:
    return Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))


@cache
def session() -> InferenceSession:
    return InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))


@cache
def known() -> dict[str, np.ndarray]:
    return pickle.loads(KEPT.read_bytes()) if KEPT.exists() else {}


@cache
def tokens(text: str) -> list[int]:
    return [token for token in tokenizer().encode(text).ids if token]


def is_one_token(word: str) -> bool:
    return len(tokens(word)) == 3


def embed(texts: list[str]) -> np.ndarray:
    """A unit vector for each text."""
    new = sorted(set(texts) - known().keys())
    # Batches of one length need no padding.
    for length in {len(tokens(text)) for text in new}:
        alike = [text for text in new if len(tokens(text)) == length]
        for start in range(0, len(alike), BATCH):
            batch = alike[start : start + BATCH]
            ids = np.array([tokens(text) for text in batch], dtype=np.int64)
            feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            means = session().run(None, feed)[0].mean(axis=1)
            vectors = means / np.linalg.norm(means, axis=1, keepdims=True)
            known().update(zip(batch, vectors, strict=True))
    if len(new) > BATCH:
        KEPT.write_bytes(pickle.dumps(known()))
    return np.array([known()[text] for text in texts])
