"""Computing a preference run's ratings from its judgments."""

from yardstick_kit.check.evaluate import Evaluation
from yardstick_kit.core.errors import InputError, KitError
from yardstick_kit.core.formats.results import Results, Standing
from yardstick_kit.core.reporting import progress
from yardstick_kit.core.run import Evidence, manifest_path
from yardstick_kit.sources.judgments import parse_frozen_judgments
from yardstick_scorer.contract import RatingMethod, TaskError
from yardstick_scorer.shared.judgments import Judgments


def evaluate_judgments(evidence: Evidence, method: RatingMethod) -> Evaluation:
    manifest = evidence.manifest
    try:
        judgments = read_run_judgments(evidence)
        with progress(f"Rating {manifest.id}", method.steps) as advance:
            ratings = method.rate(judgments, manifest.seed, advance)
    except TaskError as error:
        failure = InputError(str(error), path=manifest_path(manifest.id))
        return Evaluation(ratings_only([]), method.metrics, errors=[failure])
    except KitError as error:
        return Evaluation(ratings_only([]), method.metrics, errors=[error])
    ranking = [
        Standing(
            rank=line.rank,
            system=line.system,
            score=line.rating,
            sd=line.sd,
            low=line.low,
            high=line.high,
            win_rate=line.win_rate,
            metrics={method.metrics[0].name: line.rating},
        )
        for line in ratings.ratings
    ]
    notes = [*ratings.notes, *method.remarks(judgments, ratings)]
    return Evaluation(ratings_only(ranking), method.metrics, ratings=ratings, notes=notes)


def read_run_judgments(evidence: Evidence) -> Judgments:
    """All of a run's files as one, so that a system's name is spelled one way throughout."""
    paths = [file.path for file in evidence.manifest.judgments]
    name = paths[0] if len(paths) == 1 else manifest_path(evidence.manifest.id)
    return parse_frozen_judgments([(path, evidence.read(path)) for path in paths], name)


def ratings_only(ranking: list[Standing]) -> Results:
    return Results(format=1, ranking=ranking, unranked=[], slices=[], scores={}, decisions={})
