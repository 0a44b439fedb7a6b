"""pydantic's objections to a value, in the reader's language. Each follows its field's name."""

from pydantic_core import ErrorDetails

from starduel_rules.core.language import tr, tr_count, translatable
from starduel_rules.core.phrases import one_of

_BY_TYPE = {
    # Translators: This, and each that begins with "should", follows a field's name and a colon.
    "missing": translatable("is missing"),
    "extra_forbidden": translatable("Extra inputs are not permitted"),
    "greater_than": translatable("should be greater than {limit}"),
    "greater_than_equal": translatable("should be greater than or equal to {limit}"),
    "less_than": translatable("should be less than {limit}"),
    "less_than_equal": translatable("should be less than or equal to {limit}"),
    "finite_number": translatable("should be a finite number"),
    "string_type": translatable("should be a valid string"),
    "string_unicode": translatable(
        "should be a valid string, unable to parse raw data as a unicode string"
    ),
    "bool_type": translatable("should be a valid boolean"),
    "bool_parsing": translatable("should be a valid boolean, unable to interpret input"),
    "int_type": translatable("should be a valid integer"),
    "int_parsing": translatable("should be a valid integer, unable to parse string as an integer"),
    "int_parsing_size": translatable(
        "Unable to parse input string as an integer, exceeded maximum size"
    ),
    "int_from_float": translatable(
        "should be a valid integer, got a number with a fractional part"
    ),
    "float_type": translatable("should be a valid number"),
    "float_parsing": translatable("should be a valid number, unable to parse string as a number"),
    "list_type": translatable("should be a valid list"),
    "tuple_type": translatable("should be a valid tuple"),
    "dict_type": translatable("should be a valid dictionary"),
    "model_type": translatable("should be a valid dictionary or instance of {class_name}"),
    "model_attributes_type": translatable(
        "should be a valid dictionary or object to extract fields from"
    ),
    "union_tag_invalid": translatable(
        "tag '{tag}' found using {discriminator} does not match any of the expected tags: "
        "{expected_tags}"
    ),
    "union_tag_not_found": translatable(
        "Unable to extract tag using discriminator {discriminator}"
    ),
    "json_invalid": translatable("Invalid JSON: {error}"),
}
# What some of those types say instead, when the value was read straight from JSON.
_IN_JSON = {translatable("should be an object"), translatable("should be a valid array")}


def objection_in(detail: ErrorDetails) -> str:
    """A type that only a programmer can bring about keeps pydantic's English."""
    english, facts = detail["msg"].removeprefix("Input "), detail.get("ctx", {})
    if english in _IN_JSON:
        return tr(english)
    match detail["type"]:
        case "value_error":
            return str(facts["error"])
        case "literal_error":
            return tr("should be {choices}", choices=one_of(facts["expected"].rsplit(" or ", 1)))
        case "greater_than" | "greater_than_equal" | "less_than" | "less_than_equal" as kind:
            [limit] = facts.values()
            return tr(_BY_TYPE[kind], limit=limit)
        case "too_short":
            # Translators: The type is a programmer's word for a list, such as Tuple.
            return tr_count(
                "{type} should have at least {count} item after validation, not {actual}",
                "{type} should have at least {count} items after validation, not {actual}",
                facts["min_length"],
                type=facts["field_type"],
                actual=facts["actual_length"],
            )
        case "too_long" if facts["actual_length"]:
            # Translators: The type is a programmer's word for a list, such as Tuple.
            return tr_count(
                "{type} should have at most {count} item after validation, not {actual}",
                "{type} should have at most {count} items after validation, not {actual}",
                facts["max_length"],
                type=facts["field_type"],
                actual=facts["actual_length"],
            )
        case kind if kind in _BY_TYPE:
            return tr(_BY_TYPE[kind], **facts)
    return english
