"""Where the systems of a run were given their task in different ways."""

import shlex
from collections.abc import Mapping
from itertools import islice
from typing import Any

from yardstick_kit.core.choosing import listed
from yardstick_kit.core.errors import KitError
from yardstick_kit.core.evidence import Evidence
from yardstick_kit.core.formats.base import decode
from yardstick_kit.core.formats.manifest import System
from yardstick_kit.core.formats.reading import Reading
from yardstick_kit.core.formats.record import Record

_FORMS = {"text": "the text layer", "ocr": "OCR", "images": "page images"}
_STEPS = {"pointer": "read at", "unwrap": "unwrapping", "id_columns": "ids under"}


def differing_setups(run: Evidence) -> list[str]:
    """A sentence for each of reader, prompt and post-processing that the systems do not share.

    This is information and no disclosure: comparing readers may be the purpose of a run.
    """
    groups: dict[str, dict[str, list[str]]] = {}
    for system in run.manifest.systems:
        for document in islice((it for it in run.manifest.documents if it.id in system.records), 1):
            try:
                record = run.record(system, document)
                setup = _setup(record, export_options(run, system, record)) if record else {}
            except KitError:
                continue  # The integrity check reports it.
            for aspect, value in setup.items():
                groups.setdefault(aspect, {}).setdefault(value, []).append(system.name)
    return [
        f"{aspect}: {'; '.join(f'{value} ({listed(names, 3)})' for value, names in own.items())}."
        for aspect, own in groups.items()
        if len(own) > 1
    ]


def export_options(run: Evidence, system: System, record: Record) -> dict[str, Any]:
    """How the publisher said that a system's export is to be read, as last corrected."""
    if record.origin and system.readings:
        reading = decode(run.read(system.readings[-1]), Reading, system.readings[-1])
        options = {"pointer": reading.pointer, "unwrap": reading.unwrap} | reading.options
    else:
        stated = record.configuration.items()
        options = {
            name.removeprefix("read_"): it for name, it in stated if name.startswith("read_")
        }
    return {name: value for name, value in options.items() if value}


def _setup(record: Record, options: Mapping[str, object]) -> dict[str, str]:
    """The aspects that the record states."""
    configuration, setup = record.configuration, {}
    if record.adapter in ("chat", "command"):
        setup["Readers differ"] = _reader(configuration)
        if "dpi" in configuration:
            setup["Resolutions differ"] = f"{configuration['dpi']} dpi"
    if record.adapter == "chat":
        settings = configuration.get("parameters")
        pairs = sorted(settings.items()) if isinstance(settings, dict) else []
        pairs.insert(0, ("response format", configuration.get("response_format")))
        setup["Prompts differ"] = ", ".join(f"{name} {value}" for name, value in pairs)
    steps = [f"read at {record.pointer}"] if record.pointer and record.adapter != "chat" else []
    steps += ["converted from its own layout"] if record.origin else []
    steps += [f"unwrapping {record.unwrap}"] if record.unwrap else []
    steps += [_step(name, value) for name, value in options.items()]
    setup["Post-processing differs"] = ", ".join(steps) or "none"
    return setup


def _step(option: str, value: object) -> str:
    if isinstance(value, dict):
        moves = [f"{name} as {to}" if to else f"without {name}" for name, to in value.items()]
        return listed(moves, 5)
    shown = " or ".join(map(str, value)) if isinstance(value, list) else value
    return f"{_STEPS.get(option, option)} {shown}"


def _reader(configuration: Mapping[str, object]) -> str:
    form = _FORMS.get(str(configuration.get("input")), "the document itself")
    reader = configuration.get("reader")
    return f"{form} by `{shlex.join(map(str, reader))}`" if isinstance(reader, list) else form
