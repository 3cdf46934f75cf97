"""Food by the day, drink by the flask, and rope by the foot."""

from rules.equipment.list_parts import number_in
from rules.equipment.phrasing.patterns import END, ENDS, START, WORD, Rewrite

_FOOD = r"(?:iron |trail )?(?:rations?|food|provisions)"
_FARE = r"(?:pork|beef|meat|jerky|fish|sausages?|bread|biscuits?|hard ?tack|cheese|oats|fruit)"
_FEET = r"(\d{2,4}) ?(?:['’]|ft\.?|feet|foot)"


REWRITES: list[Rewrite] = [
    (r"(?<=of food) (?:and|&|\+) (?=water)", ", "),  # 3 days of food and water
    (rf"{START}week(?:['’]?s)? (?={_FOOD}\b)", "1 week "),  # weeks rations
    (r"(?<=rations )\(week\)", "(1 week)"),  # rations (week)
    (rf"{START}(?=(?:day|week)(?:['’]s)? of {_FOOD})", "1 "),  # week of rations
    # rations (iron) 4 days
    (rf"(?<=[a-z]) (\([a-z ]+\)) (\d+ ?(?:days?|weeks?|wks?|ft|feet|['’]|flasks?|pints?))(?={END})", r" \2 \1"),
    (rf"\b({_FOOD}|{_FARE})(?: x| -|,|:)? ?(\d+ (?:day|week)s?){ENDS}", r"\1 (\2)"),  # rations 4 days
    (rf"{START}(\d+ (?:day|week)s?) (?:of )?((?:[a-z]+ )?{_FARE}){ENDS}", r"\2 (\1)"),  # 4 days of bread
    (rf"\b({_FARE}) \((?=\d+ (?:day|week)s?\))", r"\1 (food, "),  # bread (4 days)
    (r"(?<=\()(\d{1,3} (?:day|week)s?) (?:left|remaining)(?=\))", r"\1"),  # (4 days left)
    # food for 4 days
    (
        rf"\b({_FOOD}) for (\d+|{WORD}) (day|week)s?{ENDS}",
        lambda span: f"{span[1]} ({number_in(span[2])} {span[3]}s)",
    ),
    (rf"{START}(?:a )?fortnight(?:['’]s| of) ({_FOOD})", r"14 \1"),  # a fortnight's food
    # wine 3 bottles
    (rf"{START}([a-z][a-z ]*?) (?:x ?)?(\d\d?) (?:bottle|flask|vial|dose|pint)s(?={END})", r"\1 x\2"),
    (rf"(?<=oil),? (\d+) (?:pints|flasks){ENDS}|(?<=wine),? (\d+) bottles{ENDS}", r" x\1\2"),  # oil, 3 pints
    (rf"(?<= x) ?(\d+) (?:flask|vial|pint)s?{ENDS}", r"\1"),  # oil x 1 flask
    (rf"{START}(\d ropes?) \(?50 ?(?:['’]|ft|feet)\)?(?={END})", r"\1"),  # 2 rope 50ft
    # rope 100 ft
    (rf"{START}rope(?: x?|, ){_FEET}{ENDS}|{START}rope \({_FEET}\)", lambda rope: f"{rope[1] or rope[2]}' rope"),
]
