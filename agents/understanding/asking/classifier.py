"""Says what a question is about, having learnt from the files in `examples/`: one a topic, one line each.

The weights are fitted once for each state of those files and kept in the user's cache folder.
"""

import logging
import os
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import platformdirs
from numpy.typing import NDArray

from agents.understanding.asking import features
from market import bundled

logger = logging.getLogger(__name__)

EXAMPLES = Path(__file__).with_name("examples")
# These three were chosen by cross-validation: `python -m benchmarks.topics`.
FAMILY_WEIGHT = 0.35
ASKING_WEIGHT = 0.45
# Turns margins into chances that come true about as often as they say.
SHARPNESS = 6.0
# A feature that fewer examples have is noise.
LEAST_EXAMPLES = 2
# A feature that about this many examples have tells the least.
COMMON = 15_000
FITS_KEPT = 8

Example = tuple[str, str]
Hashes = NDArray[np.uint32]


@dataclass(frozen=True)
class Classifier:
    topics: NDArray[np.str_]
    # For each known feature: its hash, how many examples have it, and its weight for each topic.
    hashes: Hashes
    counts: NDArray[np.intp]
    weights: NDArray[np.float16]
    bias: NDArray[np.float32]

    def chances(self, sentence: str) -> dict[str, float]:
        """Every topic, likeliest first."""
        margins = self._margins(sentence)
        if asked := features.asking_part(sentence):
            margins += ASKING_WEIGHT * (self._margins(asked) - margins)
        odds = np.exp(SHARPNESS * margins)
        return {str(self.topics[at]): float(odds[at] / odds.sum()) for at in np.argsort(-odds, kind="stable")}

    def _margins(self, sentence: str) -> NDArray[np.float64]:
        places, values = _vector(features.of(sentence), self.hashes, self.counts)
        margins: NDArray[np.float64] = values @ self.weights[places] + self.bias
        return margins

    def examples_with(self, word: str) -> int:
        """How many examples have a word that begins as this one does."""
        places = _places(features.of_word(word), self.hashes)
        return int(self.counts[places].sum())


def examples() -> list[Example]:
    return [
        (path.stem, line)
        for path in sorted(EXAMPLES.glob("*.txt"))
        for line in path.read_text("utf-8").splitlines()
        if line.strip()
    ]


def fit(taught: list[Example]) -> Classifier:
    """A linear support-vector machine, which fits in a second where logistic regression takes a minute."""
    from scipy.sparse import csr_matrix
    from sklearn.svm import LinearSVC

    seen = [features.of(sentence) for _, sentence in taught]
    parts = [features.asking_part(sentence) for _, sentence in taught]
    asking = [features.of(part) if part else whole for part, whole in zip(parts, seen, strict=True)]
    hashes, counts = np.unique(np.concatenate([part for each in seen for part in each]), return_counts=True)
    hashes, counts = hashes[counts >= LEAST_EXAMPLES], counts[counts >= LEAST_EXAMPLES]

    def matrix(sentences: list[tuple[Hashes, Hashes]]) -> csr_matrix:
        places, values = zip(*(_vector(each, hashes, counts) for each in sentences), strict=True)
        starts = np.cumsum([0, *map(len, places)], dtype=np.int32)
        cells = (np.concatenate(values), np.concatenate(places).astype(np.int32), starts)
        return csr_matrix(cells, (len(taught), len(hashes)))

    rows = (1 - ASKING_WEIGHT) * matrix(seen) + ASKING_WEIGHT * matrix(asking)
    machine = LinearSVC(dual=True, tol=0.05, random_state=0).fit(rows, [topic for topic, _ in taught])
    weights = np.ascontiguousarray(machine.coef_.T, np.float16)
    return Classifier(machine.classes_, hashes, counts, weights, machine.intercept_.astype(np.float32))


def _vector(
    found: tuple[Hashes, Hashes], hashes: Hashes, counts: NDArray[np.intp]
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """The places of a sentence's known features, and their values. Each half has a fixed length."""
    wording, families = (_places(part, hashes) for part in found)
    rarity = np.sqrt(np.log(1 + COMMON / counts[wording]))
    values = [
        rarity / (np.linalg.norm(rarity) or 1),
        np.full(len(families), FAMILY_WEIGHT / max(1, len(families)) ** 0.5),
    ]
    return np.concatenate([wording, families]), np.concatenate(values)


def _places(found: Hashes, hashes: Hashes) -> NDArray[np.intp]:
    places = np.searchsorted(hashes, found).clip(max=len(hashes) - 1)
    return places[hashes[places] == found]


_loading = threading.Lock()


def current() -> Classifier:
    with _loading:
        return _cached()


def prepare() -> None:
    """Fit in the background, so that a first question need not wait."""
    threading.Thread(target=current, name="classifier", daemon=True).start()


@cache
def _cached() -> Classifier:
    return kept_in(platformdirs.user_cache_path("hama"))


def kept_in(folder: Path) -> Classifier:
    path = folder / f"questions-{_digest()}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile), path.open("rb") as file:
        return Classifier(**np.load(file))
    classifier = fit(examples())
    try:
        _keep(classifier, path)
    except OSError as error:
        logger.warning("The question reader is fitted again at each start: %s", error)
    return classifier


def _digest() -> str:
    sources = [Path(__file__), Path(features.__file__), features.SYNONYMS, bundled.FOLDER / "well_known.csv"]
    digest = sha256()
    for path in [*sources, *sorted(EXAMPLES.glob("*.txt"))]:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:20]


def _keep(classifier: Classifier, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Several processes may fit at once, and none may read a half-written file.
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    with draft.open("wb") as file:
        np.savez(file, **vars(classifier))
    draft.replace(path)
    for old in sorted(path.parent.glob("questions-*.npz"), key=os.path.getmtime)[:-FITS_KEPT]:
        old.unlink(missing_ok=True)
