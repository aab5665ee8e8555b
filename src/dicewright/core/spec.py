"""The base and the common fields of every table in a content file."""

from importlib.resources import files
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from dicewright.core.errors import nearest

_ICONS = files("dicewright.core").joinpath("icons.txt").read_text("utf-8").split()


def _known_icon(name: str) -> str:
    if name not in _ICONS:
        raise ValueError(f"there is no icon '{name}'. {nearest(name, _ICONS)}")
    return name


Icon = Annotated[str, AfterValidator(_known_icon)]
Name = Annotated[str, Field(min_length=1, max_length=80)]
Text = Annotated[str, Field(max_length=2000)]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _true_is_no_number(cls, value: Any, info: ValidationInfo) -> Any:
        """Pydantic would read it as 1."""
        items = value if isinstance(value, list) else [value]
        is_switch = cls.model_fields[info.field_name or ""].annotation is bool
        if not is_switch and any(isinstance(item, bool) for item in items):
            raise ValueError("this is not a switch, so it can't be true or false")
        return value


def number(default: float, rule: str, text: str, least: float = 0, most: float = 100) -> Any:
    """A number in a rule, as a field of a game's settings."""
    return Field(default, description=text, ge=least, le=most, json_schema_extra={"rule": rule})


def modifier(default: int, rule: str, text: str) -> Any:
    return number(default, rule, text, -20, 20)


def switch(default: str | bool, rule: str, text: str) -> Any:
    """A choice between readings of a rule."""
    return Field(default, description=text, json_schema_extra={"rule": rule})
