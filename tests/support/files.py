"""Exported files, uploads, and the database as bytes."""

import json


async def exported(person, command="char export", **options):
    said = await person(command, **options)
    assert said.private
    return await said.file.read()


def upload(content):
    return "file.json", content if isinstance(content, bytes) else json.dumps(content).encode()


def changed(data, path, value):
    *way, last = path
    place = data
    for step in way:
        place = place[step]
    if value is ...:
        del place[last]
    else:
        place[last] = value
    return data


def on_disk(club):
    return b"".join(path.read_bytes() for path in club.settings.database.parent.glob("club.db*"))
