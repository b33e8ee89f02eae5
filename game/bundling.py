"""Which bundle, and so which archive, each of our modules is in, unless start-up needs it."""

# Modules that are large or have large libraries, by the start of their names. The first fit wins.
_OWN_BUNDLES = {
    "game.decks.importing.parsing.decoding": "decoding",
    "game.decks.importing": "formats",
    "game.decks.exporting": "formats",
    "game.decks.formats": "formats",
    "game.decks.diagrams": "diagrams",
    "game.shell.codes": "codes",
    "game.shell.widgets.qr_code": "codes",
    "game.patches.pypdf_fonts": "read-pdf",
}

# Importing one of these does not fetch it: whoever needs it asks `Device.load` first.
ON_REQUEST = ("game.decks.importing.parsing.decoding",)


def bundle_of(module: str) -> str:
    """
    >>> bundle_of("game.features.query.presenter"), bundle_of("game.match.running")
    ('query', 'shared')
    """
    match module.split("."):
        case ["game", "features", feature, *_]:
            return feature.replace("_", "-")
        case ["game", "decks", "importing", "readers", reader, *_]:
            return f"read-{reader}".replace("_", "-")
    return next(
        (name for start, name in _OWN_BUNDLES.items() if module.startswith(start)), "shared"
    )
