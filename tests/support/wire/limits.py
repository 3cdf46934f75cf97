"""Discord's limits, as checks on JSON payloads. Each raises AssertionError, naming what is wrong."""

FILE_SIZE = 10 * 2**20
ROW, BUTTON, MENU, INPUT, LABEL = 1, 2, 3, 4, 18


def within(what, number, *, low, high):
    assert low <= number <= high, f"{what}: {number} is outside {low} to {high}"


def fits(what, text, high, low=0):
    """Check a text's length in UTF-16 units, and return it. Blank text counts as missing."""
    units = len((text or "").encode("utf-16-le", "surrogatepass")) // 2
    assert not low or (text or "").strip(), f"{what} is empty"
    within(f"length of {what}", units, low=low, high=high)
    return units


def unique(what, values):
    assert len(set(values)) == len(values), f"{what} repeat: {values}"


def walk(components):
    for component in components or ():
        yield component
        yield from walk([component["component"]] if component["type"] == LABEL else component.get("components"))


def check_embed(embed):
    """Return the length that counts towards the message's total."""
    fields = embed.get("fields") or ()
    within("embed fields", len(fields), low=0, high=25)
    return (
        fits("embed title", embed.get("title"), 256)
        + fits("embed description", embed.get("description"), 4096)
        + fits("embed footer", (embed.get("footer") or {}).get("text"), 2048)
        + fits("embed author", (embed.get("author") or {}).get("name"), 256)
        + sum(fits("field name", field["name"], 256) + fits("field value", field["value"], 1024) for field in fields)
    )


def check_menu(menu):
    options, most = menu.get("options", ()), menu.get("max_values", 1)
    fits("placeholder", menu.get("placeholder"), 150)
    within("min_values", menu.get("min_values", 1), low=0, high=most)
    if menu["type"] == MENU:
        within("menu options", len(options), low=1, high=25)
    within("max_values", most, low=1, high=len(options) or 25)
    unique("option values", [option["value"] for option in options])
    for option in options:
        fits("option label", option["label"], high=100, low=1)
        fits("option value", option["value"], high=100, low=1)
        fits("option description", option.get("description"), 100)


def check_components(rows):
    within("rows", len(rows), low=0, high=5)
    unique("custom ids", [part["custom_id"] for part in walk(rows) if "custom_id" in part])
    for part in walk(rows):
        kind = part["type"]
        if kind == ROW:
            buttons = all(child["type"] == BUTTON for child in part["components"])
            within("components in a row", len(part["components"]), low=1, high=5 if buttons else 1)
        elif kind == BUTTON:
            fits("button label", part.get("label"), high=80, low=0 if part.get("emoji") else 1)
        elif kind in (MENU, 5, 6, 7, 8):
            check_menu(part)
        elif kind in (INPUT, LABEL):
            fits("form label", part.get("label"), high=45, low=1 if kind == LABEL else 0)
            fits("form hint", part.get("placeholder") or part.get("description"), 100)
            within("max_length", part.get("max_length") or 4000, low=1, high=4000)
            fits("form value", part.get("value"), part.get("max_length") or 4000)
        if "custom_id" in part:
            fits("custom_id", part["custom_id"], high=100, low=1)


def check_message(data, partial=False):
    """A partial message is an edit, which may leave everything out."""
    shown = (data.get("content") or "").strip() or any(map(data.get, ("embeds", "components", "attachments")))
    assert shown or partial, "the message is empty"
    fits("content", data.get("content"), 2000)
    within("embeds", len(data.get("embeds") or ()), low=0, high=10)
    within("length of all embeds", sum(map(check_embed, data.get("embeds") or ())), low=0, high=6000)
    check_components(data.get("components") or ())


def check_modal(data):
    fits("form title", data["title"], high=45, low=1)
    fits("custom_id", data["custom_id"], high=100, low=1)
    within("form components", len(data["components"]), low=1, high=5)
    check_components(data["components"])


def check_choices(choices):
    within("choices", len(choices), low=0, high=25)
    total = 0
    for choice in choices:
        total += fits("choice name", choice["name"], high=100, low=1)
        total += fits("choice value", str(choice["value"]), high=100, low=1)
    return total


def check_files(files):
    """Files are (name, bytes) pairs."""
    within("files", len(files), low=0, high=10)
    for name, content in files:
        within(f"size of {name}", len(content), low=0, high=FILE_SIZE)


def check_callback(body):
    if body["type"] in (4, 7):
        check_message(body.get("data") or {}, partial=body["type"] == 7)
    elif body["type"] == 8:
        check_choices(body["data"]["choices"])
    elif body["type"] == 9:
        check_modal(body["data"])


def check_definition(node):
    """Check a command, subcommand or option, and return the length that counts towards the command's total."""
    name, options = node["name"], node.get("options") or ()
    within(f"options of {name}", len(options), low=0, high=25)
    unique(f"options of {name}", [option["name"] for option in options])
    own = fits(f"name {name}", name, high=32, low=1) + fits(
        f"description of {name}", node.get("description"), high=100, low=1
    )
    return own + check_choices(node.get("choices") or ()) + sum(map(check_definition, options))


def check_commands(commands):
    slash = [command for command in commands if command.get("type", 1) == 1]
    within("commands", len(slash), low=0, high=100)
    unique("command names", [command["name"] for command in slash])
    for command in slash:
        within(f"length of /{command['name']}", check_definition(command), low=0, high=8000)
