"""How often the classifier picks an example's topic when it has not been shown that example."""

import argparse
import time

from agents.understanding.asking import classifier
from benchmarks.harness.timing import report

FOLDS = 5
# The least chance at which HAMA answers, answers with no other reading offered, and needs no model.
CHANCES = (0.25, 0.6, 0.8)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="print each example that was misread")
    options = parser.parse_args()
    examples, marks, seconds = classifier.examples(), [], 0.0
    for fold in range(FOLDS):
        started = time.process_time()
        fitted = classifier.fit([each for place, each in enumerate(examples) if place % FOLDS != fold])
        seconds = time.process_time() - started
        for topic, sentence in examples[fold::FOLDS]:
            chances = fitted.chances(sentence)
            marks.append((list(chances).index(topic), max(chances.values())))
            if options.misses and marks[-1][0]:
                print(f"{topic} read as {next(iter(chances))}: {sentence}")
    report("Examples", len(examples))
    report("One fit, of four fifths", seconds, "s")
    report("Right", 100 * sum(place == 0 for place, _ in marks) / len(marks), "%")
    report("Among the first three", 100 * sum(place < 3 for place, _ in marks) / len(marks), "%")
    for least in CHANCES:
        sure = [place for place, chance in marks if chance >= least]
        label = f"Right, of the {len(sure) / len(marks):.0%} given {least} or more"
        report(label, 100 * sure.count(0) / len(sure), "%")
    return 0
