"""The base of every stored value, and the limits they share."""

import re
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, ValidationError, WithJsonSchema

from rules.refusal import Refusal

MAX_NUMBER = 10**15
MAX_NAME_LENGTH = 80
MAX_NOTE_LENGTH = 1000

_RATIO = r"\d{1,20}(/[1-9]\d{0,19})?"


def _ratio(value: object) -> Fraction:
    # Fraction alone would take "1e999999999", and spend minutes on it.
    if not re.fullmatch(_RATIO, str(value)):
        raise ValueError("should be a whole number or a fraction, such as 2 or 1/3, and not negative")
    return Fraction(str(value))


Ratio = Annotated[
    Fraction,
    PlainValidator(_ratio),
    PlainSerializer(str, return_type=str),
    WithJsonSchema({"type": "string", "pattern": f"^{_RATIO}$"}),
]
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Signed = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME_LENGTH)]
Words = Annotated[str, Field(max_length=MAX_NAME_LENGTH)]
Note = Annotated[str, Field(max_length=MAX_NOTE_LENGTH)]


class Model(BaseModel):
    """An immutable value that is valid whenever it exists."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        hide_input_in_errors=True,  # errors are logged, and a sheet has secrets
        defer_build=True,
    )

    def replace(self, **changes: Any) -> Self:
        """A copy with some fields changed, or a refusal that names the field."""
        try:
            return self.model_validate(self.__dict__ | changes)
        except ValidationError as error:
            raise Refusal(f"That won't do: {first_error(error)}.") from None


def first_error(error: ValidationError) -> str:
    """`scores.STR should be greater than or equal to 0`."""
    first = error.errors()[0]
    place = ".".join(str(part)[:MAX_NAME_LENGTH] for part in first["loc"])
    problem = re.sub(r"^(Input|String|Tuple|Value error,) ", "", first["msg"]).removesuffix(".")
    if problem.startswith("should"):
        return f"{place} {problem}".strip()
    return f"{place}: {problem}" if place else problem
